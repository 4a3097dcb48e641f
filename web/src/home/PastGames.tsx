import "./games.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GameArt, shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import type { OwnGame } from "../generated/rooms";
import { Button, Link } from "../ui/controls/Button";
import { toastError } from "../ui/overlays/Toast";
import { dayOf, isolated, listOf } from "../ui/text";

export type Listed = Omit<OwnGame, "your_turn" | "damaged" | "gig"> & { gig?: boolean };

/** As many as the server gives at a time. */
const PAGE = 20;

interface Props {
  title: string;
  games: GameInfo[];
  /** Unfinished ones are left out. */
  first: Listed[];
  more: (skip: number) => Promise<Listed[]>;
  /** How many to show until more are asked for. */
  shown?: number;
  /** Beside the title. */
  children?: ComponentChildren;
}

function outcome({ players, seat }: Listed): string {
  const winners = players.flatMap(({ name, won }, n) => (won ? [n === seat ? "You" : isolated(name)] : []));
  if (winners.length) return `${listOf(winners)} won`;
  return `Abandoned: ${listOf(players.map(({ name }) => isolated(name)))}`;
}

/** Finished games, each with its result, its replay and its review. */
export function PastGames({ title, games, first, more, shown = PAGE, children }: Props) {
  const [older, setOlder] = useState<{ games: Listed[]; ended: boolean } | null>(null);
  const recent = first.filter(({ status }) => status === "over" || status === "deleted");
  const all = [...recent, ...(older?.games ?? []).filter(({ id }) => !recent.some((it) => it.id === id))];
  async function showMore() {
    const next = recent.length < PAGE ? [] : await more(all.length);
    setOlder({ games: [...(older?.games ?? []), ...next], ended: next.length < PAGE });
  }
  if (!all.length) return null;
  return (
    <section class="stack my-games" aria-label={title}>
      <div class="row wrap heading">
        <h2 class="tape">{title}</h2>
        {children}
      </div>
      <ul>
        {(older ? all : all.slice(0, shown)).map((table) => {
          const game = games.find(({ name }) => name === table.game);
          const words = (
            <>
              {game && <GameArt game={game} />}
              <span class="grow">
                <b class="clip">{outcome(table)}</b>
                <small class="clip muted">
                  {table.gig && "Daily gig · "}
                  {game && shortTitle(game)} · {dayOf(table.began_at)}
                </small>
              </span>
            </>
          );
          if (table.status === "deleted")
            return (
              <li key={table.id} class="row">
                <span class="grow row listing">{words}</span>
              </li>
            );
          return (
            <li key={table.id} class="row">
              <a class="grow row listing" href={`#/table/${table.id}`}>
                {words}
              </a>
              <Link kind="quiet" href={`#/replay/${table.id}/${table.seat ?? "table"}`}>
                Replay
              </Link>
              {game?.levels.includes("expert") && (
                <Link kind="quiet" href={`#/review/${table.id}`}>
                  Review
                </Link>
              )}
            </li>
          );
        })}
      </ul>
      {(older ? !older.ended : all.length > shown || all.length === PAGE) && (
        <Button kind="quiet" onClick={() => showMore().catch(toastError)}>
          Show earlier games
        </Button>
      )}
    </section>
  );
}
