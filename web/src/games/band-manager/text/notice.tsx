import type { ComponentChildren } from "preact";
import { nameOf } from "../../screens";
import { type GameEvent, type Play, slotName } from "../types";

type Heard = GameEvent & { seq: number };

const ANSWERS = ["offered", "declined", "refused", "agreed", "left", "kicked"];

const seatOf = (event: GameEvent) =>
  "offer" in event
    ? event.offer.seat
    : "request" in event
      ? event.request.seat
      : "seat" in event && event.seat;

/** Who managed the tour that the event is part of, and what came before it there. */
function negotiationUntil({ events }: Play, event: Heard) {
  const end = events.indexOf(event);
  const earlier = end < 0 ? events.filter(({ seq }) => seq < event.seq) : events.slice(0, end);
  const [call, ...before] = earlier.slice(earlier.findLastIndex(({ type }) => type === "tour_called"));
  return { manager: call?.type === "tour_called" ? call.seat : -1, before };
}

const because = (words: string, text: string): ComponentChildren =>
  text
    ? [
        `${words}: `,
        <q key="why" dir="auto">
          {text}
        </q>,
      ]
    : `${words}.`;

/** What happened to me, and why. */
export function notice(event: Heard, play: Play): ComponentChildren | null {
  const me = play.view.seat;
  if (me === null || !("seat" in event)) return null;
  const who = nameOf(play, event.seat);
  const mine = event.seat === me;
  if (event.type === "swap_answered")
    return event.other === me
      ? `${who} ${event.accepted ? "took your swap, so you have their entourage" : "refused your swap, so you keep your entourage"}.`
      : null;
  if (
    !["kicked", "turned_down", "badge_lifted", "refused", "declined", "left", "gave_up"].includes(event.type)
  )
    return null;

  const { manager, before } = negotiationUntil(play, event);
  const boss = nameOf(play, manager);
  const last = (seat: number, types: string[]) =>
    before.findLast((it) => seatOf(it) === seat && types.includes(it.type))?.type;
  switch (event.type) {
    case "kicked":
      return mine ? because(`${boss} kicked you off the tour`, event.text) : null;
    case "turned_down":
      return mine ? because(`${boss} turned your offer down`, event.text) : null;
    case "badge_lifted":
      return mine && me !== manager
        ? `Your badge came off ${slotName(play, event.slot)}, as the card under it was taken away.`
        : null;
    case "left":
      return me === manager ? because(`${who} left your tour`, event.text) : null;
    case "refused":
    case "declined":
      return me === manager && last(event.seat, ["asked", ...ANSWERS]) === "asked"
        ? because(`${who} said no`, event.text)
        : null;
    case "gave_up": {
      const part = last(me, ["offered", "admitted", "declined", "left", "kicked", "turned_down"]);
      return part === "offered" || part === "admitted"
        ? `${who} gave up the tour. You keep all your cards.`
        : null;
    }
    default:
      return null;
  }
}
