/** Before the first turn: the entourages, the passion cards, the backstories and the vote. */
import type { GoesFirst as GoesFirstEvent } from "../../../generated/band-manager";
import { PlayerName } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { classes, count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { CrewName } from "../cards/Crew";
import { CrewPatch } from "../cards/CrewPatch";
import { crewOf, fansIn, type Play, type Props } from "../types";
import { Cards } from "./Cards";
import { Gig } from "./Turn";

const TITLES: Partial<Record<Play["view"]["phase"], string>> = {
  hire: "Hire your crew",
  entourage: "Build an entourage",
  swap: "Swap entourages?",
  backstory: "Tell your backstory",
  vote: "Vote for the best backstory",
  trade_in: "Trade in a passion card?",
};

function Entourage({ play, seat }: Props & { seat: number }) {
  const { crew = [], banked = [] } = play.view.players[seat] ?? {};
  return (
    <Fit most={48} class="tv-entourage">
      {crew.map((role) => (
        <p key={role}>
          <CrewName play={play} crew={role} /> <small>{crewOf(play, role).brief}</small>
        </p>
      ))}
      {banked.length > 0 && <p class="pays-fan">{count(fansIn(play, banked), "fan")}</p>}
      {crew.length + banked.length === 0 && <p class="muted">No crew yet</p>}
    </Fit>
  );
}

function ForHire({ play }: Props) {
  return (
    <ol class="tv-for-hire" aria-label="For hire">
      {play.preview.crew_pool.map((role) => (
        <li key={role}>
          <CrewPatch crew={role} />
          <Fit most={40}>
            {crewOf(play, role).title} <small>{crewOf(play, role).brief}</small>
          </Fit>
        </li>
      ))}
    </ol>
  );
}

export function Introductions({ play }: Props) {
  const { phase, players, actors } = play.view;
  const drafting = ["hire", "entourage", "swap"].includes(phase);
  return (
    <section class="tv-introductions">
      <h2>{TITLES[phase]}</h2>
      <ul>
        {players.map(({ shown, story }, seat) => (
          <li key={seat} class={classes(actors.includes(seat) && "to-move")}>
            <PlayerName play={play} seat={seat} />
            {drafting ? (
              <Entourage play={play} seat={seat} />
            ) : (
              <div class="tv-cards">
                <Cards play={play} cards={shown} />
              </div>
            )}
            {(phase === "backstory" || phase === "vote") && (
              <Fit most={40}>
                <p dir="auto" class={classes(!story && "muted")}>
                  {story === null ? "Thinking…" : story || "Told aloud"}
                </p>
              </Fit>
            )}
          </li>
        ))}
      </ul>
      {drafting && <ForHire play={play} />}
    </section>
  );
}

export function Backstory({ play, seat }: Props & { seat: number }) {
  const { shown = [], story } = play.view.players[seat] ?? {};
  return (
    <section class="tv-backstory">
      <h2 class="clip">{nameOf(play, seat)}’s backstory</h2>
      <div class="tv-cards">
        <Cards play={play} cards={shown} />
      </div>
      <Fit most={72}>
        <p dir="auto">{story}</p>
      </Fit>
    </section>
  );
}

export function GoesFirst({ play, event: { seat, votes, by_chance } }: Props & { event: GoesFirstEvent }) {
  const won = votes[seat];
  return (
    <Gig play={play} band={[seat]} live title={`${nameOf(play, seat)} goes first`}>
      {won === undefined
        ? "by the luck of the draw"
        : by_chance
          ? "by the draw, after a tied vote"
          : `with ${count(won, "vote")} for their backstory`}
    </Gig>
  );
}
