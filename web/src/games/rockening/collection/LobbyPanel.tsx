import { usePolled } from "../../../net/useAsync";
import "./panels.css";
import type { TableCards } from "../../../generated/rockening-extension";
import { ownProfile } from "../../../net/people";
import { credentialsAt } from "../../../net/seats";
import type { Session } from "../../../net/session";
import { Button } from "../../../ui/controls/Button";
import { Badge } from "../../../ui/graphics/Badge";
import { toastError } from "../../../ui/overlays/Toast";
import { classes } from "../../../ui/text";
import type { PanelProps } from "../../screens";
import { Holds } from "./Holds";
import { isEarlier, reseat } from "./link/keys";
import { cardCount, isolated } from "./text";

/** Editing a deck pushes no new table state, so the lobby polls for it. */
const REFRESH_MS = 3000;

const DECKS: Record<TableCards["cards"], string> = {
  own: "Everybody brings a deck from their own collection. Newcomers and bots get a starter deck.",
  standard:
    "Everybody brings their own deck, less its homemade cards. Newcomers and bots get a starter deck.",
  host: "Nobody needs cards of their own: all play with copies of those that the host has made or imported.",
  edition: "Nobody needs cards of their own: everybody is dealt a fresh deck of the edition’s bands.",
};

export function LobbyPanel({ table, connection, here }: PanelProps) {
  const callers = here.length ? here : [{ connection }];
  const basis = basisOfStakes(table);
  const answer = usePolled(
    async () => {
      const each = callers.map(
        async (it) => [it.connection, await it.connection.call<TableCards>("GET", "/rockening")] as const,
      );
      return { basis, byCaller: new Map(await Promise.all(each)) };
    },
    `${table.seq} ${here.length}`,
    () => REFRESH_MS,
  );

  const [terms] = answer.latest?.byCaller.values() ?? [];
  if (!terms) return <p class="panel muted">{answer.error?.message ?? "Looking up the stakes…"}</p>;
  return (
    <section class="rock-terms stack" aria-label="Stakes and decks">
      <Terms terms={terms} outdated={answer.latest?.basis !== basis} />
      {here.length > 0 && (
        <div class="panel stack">
          <h2 class="tape">Decks</h2>
          <Decks table={table} terms={terms} />
          {here.map((session) => {
            const own = answer.latest?.byCaller.get(session.connection);
            const props = { ...session, shared: here.length > 1, onChange: answer.refresh };
            return own && <OwnDeck key={session.connection.token} {...props} terms={own} />;
          })}
        </div>
      )}
    </section>
  );
}

/** All that the stakes depend on. */
const basisOfStakes = ({ options, seats }: Session["table"]) =>
  JSON.stringify([options.stakes, options.cards, seats.map(({ kind, name }) => [kind, name !== null])]);

/** Outdated terms are hidden, but keep their room, so that nothing below them moves. */
function Terms({ terms, outdated }: { terms: TableCards; outdated: boolean }) {
  const { for_keeps, undecided, summary, cards } = terms;
  const [keeps, practice] = undecided
    ? ["For keeps if two play", "Not for keeps, for now"]
    : ["For keeps", "Not for keeps"];
  return (
    <div class={classes("terms", outdated ? "outdated" : for_keeps && "for-keeps")}>
      <h2>{outdated ? "Checking the stakes…" : for_keeps ? keeps : practice}</h2>
      <p>
        <b>{summary}</b> {for_keeps && "Trades stand even if the game is never finished."}
      </p>
      <p class="small">{DECKS[cards]}</p>
    </div>
  );
}

function Decks({ table, terms }: Pick<Session, "table"> & { terms: TableCards }) {
  const ofSeats = terms.seats.flatMap(({ blockers }) => blockers);
  const bots = table.seats.filter(({ kind }) => kind !== "human").length;
  // When all decks come from one list they are alike, so their status is shown once.
  const alike = ["host", "edition"].includes(terms.cards)
    ? terms.seats.find(({ size }) => size !== null)
    : undefined;
  const faults = (blockers: string[], warnings: string[]) => (
    <>
      {blockers.map((text) => (
        <p key={text} class="warning">
          <b>Cannot start:</b> {text}
        </p>
      ))}
      {warnings.map((text) => (
        <p key={text} class="caution">
          {text}
        </p>
      ))}
    </>
  );
  return (
    <>
      {alike ? (
        <p>Everybody is dealt {cardCount(alike.size ?? 0)}.</p>
      ) : (
        <ul class="decks">
          {terms.seats.map(({ size, blockers, warnings }, number) => {
            const seat = table.seats[number];
            if (seat?.kind !== "human" || size === null) return null;
            return (
              <li key={seat.badge} class="stack">
                <div class="row">
                  <Badge badge={seat.badge} />
                  <span class="grow clip">
                    <bdi>{seat.name}</bdi>
                  </span>
                  <span class="muted">{cardCount(size)}</span>
                </div>
                {faults(blockers, warnings)}
              </li>
            );
          })}
          {bots > 0 && (
            <li class="muted small">
              {bots === 1 ? "The bot has" : `Each of the ${bots} bots has`} a fresh starter deck.
            </li>
          )}
        </ul>
      )}
      {faults(
        terms.blockers.filter((text) => !ofSeats.includes(text)),
        alike?.warnings ?? [],
      )}
    </>
  );
}

type OwnProps = Session & { terms: TableCards; shared: boolean; onChange: () => void };

function OwnDeck({ table, connection, terms, shared, onChange }: OwnProps) {
  const passes = credentialsAt(table.id);
  const number = passes.findIndex(({ token }) => token === connection.token);
  const pass = passes[number];
  if (!pass) return null;
  const name = shared ? (table.seats[table.seat ?? 0]?.name ?? "") : undefined;
  const whose = name ? `${isolated(name)}’s` : "your";
  const page = `#/rockening/for/${table.id}/${number}`;
  if (terms.cards === "edition") return null;
  if (terms.cards === "host") {
    return table.seat !== table.host ? null : (
      <a class="button" href={`${page}/import`}>
        Import the list
      </a>
    );
  }
  return (
    <>
      <a class="button" href={`${page}/deck`}>
        Choose {whose} deck
      </a>
      {isEarlier(pass.profile) && !passes.some(({ profile }) => profile === ownProfile()) && (
        <div class="hold stack">
          <p>This seat has a collection that you have set aside.</p>
          <Button onClick={() => reseat(table.id, pass, ownProfile()).then(onChange, toastError)}>
            Bring your current one
          </Button>
        </div>
      )}
      {(terms.for_keeps || terms.undecided) && (
        <Holds holds={terms.holds} profileKey={pass.profile} owner={name} onLeft={onChange} />
      )}
    </>
  );
}
