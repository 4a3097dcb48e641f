import { useState } from "preact/hooks";
import type { CrewHelped, Effect } from "../../../generated/band-manager";
import { PlayerName, SeatBadge } from "../../../table/PlayerName";
import { Sheet } from "../../../ui/overlays/Sheet";
import { capitalise, count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { crewOf, type Play, type Props, type Role, seatsFrom } from "../types";
import { CardChip } from "./Card";
import { CrewPatch } from "./CrewPatch";

/** A crew member with their ability in full. */
export function CrewCard({ play, crew }: Props & { crew: Role }) {
  const { title, ability } = crewOf(play, crew);
  return (
    <span class="crew-member">
      <CrewPatch crew={crew} />
      <b>{title}</b>
      <small>{ability}</small>
    </span>
  );
}

/** A crew member within a line of text. */
export function CrewName({ play, crew }: Props & { crew: Role }) {
  return (
    <b class="crew-name">
      <CrewPatch crew={crew} /> <span>{crewOf(play, crew).title}</span>
    </b>
  );
}

/** Everybody's crew, mine first. A tap gives the abilities in full. */
export function Roster({ play }: Props) {
  const [open, setOpen] = useState(false);
  const { players, seat: me } = play.view;
  const crews = seatsFrom(play, me)
    .map((seat) => ({ seat, roles: players[seat]?.crew ?? [] }))
    .filter(({ roles }) => roles.length);
  if (!crews.length) return null;
  return (
    <>
      <button type="button" class="panel roster" data-part="crew" onClick={() => setOpen(true)}>
        {crews.flatMap(({ seat, roles }) =>
          roles.map((crew) => (
            <span key={crew} class="row">
              <SeatBadge play={play} seat={seat} />
              <CrewName play={play} crew={crew} />
              <span class="muted">{crewOf(play, crew).brief}</span>
            </span>
          )),
        )}
      </button>
      {open && (
        <Sheet title="The crew" onClose={() => setOpen(false)}>
          {crews.map(({ seat, roles }) => (
            <section key={seat} class="stack">
              <PlayerName play={play} seat={seat} />
              {roles.map((crew) => (
                <CrewCard key={crew} play={play} crew={crew} />
              ))}
            </section>
          ))}
        </Sheet>
      )}
    </>
  );
}

const DEEDS: Record<Role, (cards: number) => string> = {
  roadie: (cards) => `carried ${count(cards, "card")} over the usual hand limit`,
  teacher: (cards) => `drew ${count(cards, "extra card")} in practice`,
  publicist: (cards) => `added ${count(cards, "card")} to the spoils`,
  understudy: (cards) => `played ${count(cards, "card")} one column to the left`,
  booker: (cards) => `took ${count(cards, "career card")} from the pot`,
  promoter: (cards) => `saved the tour ${count(cards, "fan card")}`,
  lawyer: () => "badged a card on a solo tour",
  merch_seller: (cards) => `drew ${count(cards, "career card")} for having the fewest picks`,
};

const whose = (play: Play, seat: number) => (seat === play.view.seat ? "your" : `${nameOf(play, seat)}’s`);

/** An ability that has taken effect. */
export function AbilityUsed({ play, event: { effect, kept } }: Props & { event: CrewHelped }) {
  const { seat, crew, cards } = effect;
  return (
    <>
      {capitalise(whose(play, seat))} <CrewName play={play} crew={crew} />{" "}
      {kept ? ["brought home ", <CardChip key="kept" play={play} id={kept} />] : DEEDS[crew](cards)}
    </>
  );
}

/** The abilities that took effect in this turn and so many before it. */
export function AbilitiesUsed({ play, turnsBack }: Props & { turnsBack: number }) {
  const turn = play.view.turns + 1 - turnsBack;
  const start = play.events.findLastIndex((event) => event.type === "turn_began" && event.turn <= turn);
  const deeds = play.events
    .slice(start + 1)
    .flatMap((event) => (event.type === "crew_helped" ? [event] : []));
  if (!deeds.length) return null;
  return (
    <ul class="deeds" aria-label="Crew at work">
      {deeds.map((event, n) => (
        <li key={n}>
          <AbilityUsed play={play} event={event} />
        </li>
      ))}
    </ul>
  );
}

/** An ability that the tour being assembled would use. */
export function AbilityPreview({ play, effect: { seat, crew, cards } }: Props & { effect: Effect }) {
  const adds = ["roadie", "publicist", "booker", "merch_seller"].includes(crew);
  const { title, ability } = crewOf(play, crew);
  return (
    <span class="promised" title={`${capitalise(whose(play, seat))} ${title}: ${ability}`}>
      <CrewName play={play} crew={crew} />
      {adds && ` +${cards}`}
    </span>
  );
}
