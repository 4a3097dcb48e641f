import type { ComponentChildren } from "preact";
import type { Offer } from "../../../generated/band-manager";
import { PlayerName } from "../../../table/PlayerName";
import { nameOf } from "../../screens";
import { CardChips } from "../cards/Card";
import { AbilityUsed, CrewName } from "../cards/Crew";
import { cardOf, crewOf, type GameEvent, type Play, slotName } from "../types";
import { requestText } from "./terms";

/** Events that are told as a name and a fixed phrase. */
const PHRASES: Partial<Record<GameEvent["type"], string>> = {
  kept_passion: "kept both passion cards",
  tour_called: "called a tour",
  declined: "stayed out",
  withdrew: "withdrew the new offer",
  turned_down: "got turned down",
  refused: "said no",
  kicked: "got kicked off the tour",
  left: "left the tour",
  agreed: "agreed",
  ran_out_of_actions: "ran out of actions for this negotiation",
  gave_up: "gave up the tour",
};

const someCards = (number: number) => (number === 1 ? "a card" : `${number} cards`);

export function describe(event: GameEvent, play: Play, forgotten = false): ComponentChildren {
  const chips = (cards: string[]) =>
    forgotten && cards.length ? (
      someCards(cards.length)
    ) : (
      <CardChips play={play} cards={cards} named={cards.length < 3} />
    );
  const chip = (id: string) => chips([id]);
  const by = (seat: number, ...words: ComponentChildren[]) => [
    <PlayerName key="who" play={play} seat={seat} />,
    " ",
    ...words,
  ];
  const reason = ({ text }: { text: string }) =>
    text && [
      ": ",
      <q key="why" dir="auto">
        {text}
      </q>,
    ];
  const terms = ({ cards, badge }: Offer) => [
    cards.length ? chips(cards.map(({ card }) => card)) : "no card",
    badge ? `, badge on ${slotName(play, badge)}` : " and no badge",
  ];

  switch (event.type) {
    case "hired":
      return by(event.seat, "took on the ", <CrewName key="crew" play={play} crew={event.crew} />);
    case "added_fans":
      return by(
        event.seat,
        "added ",
        <CardChips key="fans" play={play} cards={[event.card]} />,
        " to the entourage",
      );
    case "swap_offered":
      return by(event.seat, `offered to swap entourages with ${nameOf(play, event.other)}`);
    case "swap_answered":
      return by(
        event.seat,
        event.accepted ? `swapped entourages with ${nameOf(play, event.other)}` : "refused the swap",
      );
    case "passed":
      return by(event.seat, event.full ? "passed, with a full entourage" : "passed");
    case "crew_helped":
      if (forgotten && event.kept)
        return by(event.effect.seat, `got a card back from their ${crewOf(play, "roadie").title}`);
      return [<AbilityUsed key="deed" play={play} event={event} />, " ", !forgotten && chips(event.drawn)];
    case "dealt":
      if (forgotten) return by(event.seat, "got two passion cards");
      return by(event.seat, `got ${event.cards.map((id) => cardOf(play, id).title).join(" and ")}`);
    case "told":
      return by(
        event.seat,
        event.text ? ["told a backstory: ", <bdi key="story">{event.text}</bdi>] : "told it aloud",
      );
    case "goes_first": {
      const votes = event.votes[event.seat];
      const how =
        votes === undefined ? "the draw" : event.by_chance ? "the draw after a tied vote" : "the vote";
      return by(event.seat, `won ${how} to go first`);
    }
    case "traded_in":
      return by(event.seat, "traded a passion card for ", chip(event.card));
    case "turn_began":
      return `Turn ${event.turn} · ${play.seats[event.seat]?.name}`;
    case "practised":
      if (!event.drew) return by(event.seat, "practised, but no card was left to draw");
      return by(
        event.seat,
        "practised and drew ",
        event.cards.length ? chips(event.cards) : someCards(event.drew),
      );
    case "reshuffled":
      return `The ${event.deck} discards became the new deck`;
    case "laid":
      return by(event.seat, "laid ", chip(event.card), ` on ${slotName(play, event.slot)}`);
    case "took_back":
      return by(event.seat, "took back ", chip(event.card));
    case "badge_placed":
      return by(event.seat, `put a badge on ${slotName(play, event.slot)}`);
    case "badge_lifted":
      return by(
        event.seat,
        `no longer ${event.seat === play.view.seat ? "have" : "has"} a badge on ${slotName(play, event.slot)}`,
      );
    case "offered":
      return by(event.offer.seat, "offered ", terms(event.offer));
    case "admitted":
      return by(event.offer.seat, "got admitted with ", terms(event.offer));
    case "asked":
      return by(
        event.request.seat,
        `${event.request.seat === play.view.seat ? "were" : "was"} asked for ${requestText(play, event.request)}`,
        reason(event.request),
      );
    case "name_proposed":
      return by(event.seat, "proposed a name for the band", reason(event));
    case "tour_set_out":
      return by(
        event.seat,
        "took ",
        <b key="band">
          <bdi>{event.band}</bdi>
        </b>,
        ` on a level ${event.level}${event.members.length === 1 ? " solo" : ""} tour`,
      );
    case "spoils_revealed":
      return event.cards.length ? ["The spoils: ", chips(event.cards)] : "The tour paid nothing";
    case "picked":
      return by(event.seat, "took ", chips(event.cards));
    case "kept_badged_card":
      return by(event.seat, "kept the badged ", forgotten ? "card" : chip(event.card));
    case "discarded":
    case "banked":
      return by(
        event.seat,
        `${event.type} `,
        <CardChips key="shed" play={play} cards={[event.card]} named />,
      );
    case "game_ended":
      return "The game is over";
    default:
      return PHRASES[event.type] && by(event.seat, PHRASES[event.type], "text" in event && reason(event));
  }
}

/** The tours that went or did not, and what became of my offers. */
export function isNotable(event: GameEvent, { view }: Play): boolean {
  if (["goes_first", "tour_called", "tour_set_out", "gave_up"].includes(event.type)) return true;
  if (event.type === "admitted") return event.offer.seat === view.seat;
  return (event.type === "kicked" || event.type === "turned_down") && event.seat === view.seat;
}
