import "./record.css";
import { GameArt, shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import type { GameRecord, GameResult } from "../generated/rooms";
import { playAgainstBots } from "../home/startGame";
import { bringAlong } from "../me/keys";
import { call } from "../net/api";
import { ownKey } from "../net/people";
import { useAsync } from "../net/useAsync";
import { Switch } from "../ui/controls/Switch";
import { NarrowPage } from "../ui/NarrowPage";
import { capitalise, classes, count, dayOf, listOf } from "../ui/text";
import { NextLevelButton } from "./NextLevelButton";
import { signed, UNRATED, useAsksBeforeUnrating } from "./rated";

/** At `#/results`, as `#/record` opens a game's saved record. */
export function RecordPage({ games }: { games: GameInfo[] }) {
  const [asks, setAsks] = useAsksBeforeUnrating();
  const { value: records, error } = useAsync(async () => {
    await bringAlong();
    return call<GameRecord[]>("me/record", { token: ownKey() });
  });
  const lastPlayed = (record: GameRecord) => record.latest[0]?.ended_at ?? 0;
  return (
    <NarrowPage title="Your record">
      {!records && <p class="panel">{error?.message ?? "Looking you up…"}</p>}
      {records
        ?.toSorted((a, b) => lastPlayed(b) - lastPlayed(a))
        .map((record) => {
          const game = games.find(({ name }) => name === record.game);
          return game && <OfGame key={game.name} game={game} record={record} />;
        })}
      {records && (
        <section class="panel stack">
          <h2 class="tape">Rated games</h2>
          <p class="small">
            A game is rated when you play it alone against bots, with no hint and no move taken back. Only
            winning counts, and abandoning a game after its first round is a loss. Nobody else sees your
            record.
          </p>
          <Switch
            label="Ask before a hint or a take-back makes a game unrated"
            on={asks}
            onChange={setAsks}
          />
        </section>
      )}
    </NarrowPage>
  );
}

function OfGame({ game, record }: { game: GameInfo; record: GameRecord }) {
  const { played, wins, rated, rating, provisional, next_level, mistake, latest } = record;
  return (
    <section class="panel stack game-record" aria-label={game.title}>
      <header class="row">
        <GameArt game={game} />
        <div class="grow">
          <h2>{shortTitle(game)}</h2>
          <p class="small muted">
            {played ? `${count(wins, "win")} in ${count(played, "game")}` : "No games yet"}
          </p>
        </div>
        {rating !== null && (
          <p class="rating">
            <b>{rating}</b> <small class="muted">{provisional ? "provisional" : `from ${rated} games`}</small>
          </p>
        )}
      </header>
      {next_level && <Ladder ratings={game.ratings} next={next_level} />}
      {next_level && rating !== null && provisional && (
        <p class="small muted">
          Your rating starts at the weakest bot’s, and is provisional for five rated games. Three wins in a
          row earn the next level.
        </p>
      )}
      {mistake ? (
        <p class="small">
          <b>Your most common mistake:</b> {mistake.text}{" "}
          <span class="muted">
            It came up {mistake.times === 1 ? "once" : `${mistake.times} times`} in your last{" "}
            {mistake.reviews === 1 ? "review" : `${mistake.reviews} reviews`}.
          </span>
        </p>
      ) : (
        played > 0 &&
        game.levels.includes("expert") && (
          <p class="small muted">When your reviews find mistakes, the most common kind is named here.</p>
        )
      )}
      {next_level && <NextLevelButton game={game} level={next_level} start={() => playAgainstBots(game)} />}
      {latest.length > 0 && (
        <details>
          <summary>Latest results</summary>
          <ol class="results">
            {latest.map((result) => (
              <Result key={result.table} result={result} />
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}

function Ladder({ ratings, next }: { ratings: GameInfo["ratings"]; next: string }) {
  return (
    <div>
      <p class="small muted">The bots’ ratings</p>
      <ol class="ladder" aria-label="The levels’ ratings">
        {Object.entries(ratings).map(([level, rating]) => (
          <li
            key={level}
            class={classes(level === next && "next")}
            aria-current={level === next || undefined}
          >
            {capitalise(level)} <b>{rating}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function rivals(kinds: string[]): string {
  const seated = (kind: string) => kinds.filter((it) => it === kind).length;
  const words = [...new Set(kinds)].map((kind) =>
    kind === "human" ? count(seated(kind), "person", "people") : count(seated(kind), `${kind} bot`),
  );
  return words.length ? ` against ${listOf(words)}` : "";
}

function Result({ result: { outcome, against, ended_at, unrated, rating, change } }: { result: GameResult }) {
  return (
    <li class="row">
      <span class="grow">
        <b>{capitalise(outcome)}</b>
        {rivals(against)}
        <small class="muted">
          {dayOf(ended_at)}
          {unrated && ` · Unrated, because ${UNRATED[unrated]}`}
        </small>
      </span>
      {change !== null && (
        <span class="moved">
          {rating} ({signed(change)})
        </span>
      )}
    </li>
  );
}
