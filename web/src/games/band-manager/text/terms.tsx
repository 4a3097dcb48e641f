/** The terms of a deal, in words. */
import type { ComponentChildren } from "preact";
import type { Deal, Placed, Request, Share } from "../../../generated/band-manager";
import { capitalise, count, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { CardChip } from "../cards/Card";
import { cardOf, type Play, type Props, SUITS, slotName, slotOf } from "../types";

const PLACES = ["first", "second", "third", "fourth", "fifth"];

export const placeName = (place: number) => PLACES[place - 1] ?? `number ${place}`;

export function requestText(play: Play, { slot, column }: Request): string {
  return slot ? `a card for ${slotName(play, slot)}` : `a badge in the ${column} column`;
}

function byLevel<T>(items: T[], levelOf: (item: T) => number): [number, T[]][] {
  const levels = [...new Set(items.map(levelOf))].sort((a, b) => a - b);
  return levels.map((level) => [level, items.filter((item) => levelOf(item) === level)]);
}

/** "chops and gear on level 1 and a fan card on level 2". Many are only counted, as the grid shows where. */
export function slotsInWords(play: Play, ids: string[]): string {
  const slots = ids.map((id) => slotOf(play, id));
  const levels = byLevel(slots, ({ level }) => level);
  if (levels.length > 2 || slots.length > 5) {
    const counts = [...SUITS, "fan"].map((kind) => [slots.filter((it) => it.column === kind).length, kind]);
    const needed = counts.filter(([number]) => number);
    return `${listOf(needed.map((it) => it.join(" ")))} ${needed.at(-1)?.[0] === 1 ? "card" : "cards"}`;
  }
  const names = (row: typeof slots) => row.map(({ column }) => (column === "fan" ? "a fan card" : column));
  return levels.map(([level, row]) => `${listOf(names(row))} on level ${level}`).join(", and ");
}

/** Cards with the slots that they are for. */
function CardsOnSlots({ play, cards }: Props & { cards: Placed[] }) {
  const order = Object.keys(play.components.slots);
  const sorted = cards.toSorted((a, b) => order.indexOf(a.slot) - order.indexOf(b.slot));
  return (
    <>
      {byLevel(sorted, ({ slot }) => slotOf(play, slot).level).map(([level, row], n) => [
        n > 0 && ", ",
        row.map(({ card, slot }, place) => {
          const { column } = slotOf(play, slot);
          return [
            place > 0 && (place === row.length - 1 ? " and " : ", "),
            <CardChip key={card} play={play} id={card} named />,
            cardOf(play, card).kind !== column && ` (as ${column})`,
          ];
        }),
        ` on level ${level}`,
      ])}
    </>
  );
}

/** "You give" of me, and "Gives" under another's name. */
const verb = (mine: boolean, word: string) => (mine ? `You ${word}` : `${capitalise(word)}s`);

interface Words extends Props {
  mine: boolean;
}

/** "4 cards on levels 1 to 4", for where the grid beside it shows the rest. */
function inBrief(play: Play, cards: Placed[]): string {
  const levels = cards.map(({ slot }) => slotOf(play, slot).level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  return `${count(cards.length, "card")} on ${low === high ? `level ${low}` : `levels ${low} to ${high}`}`;
}

type Detail = "full" | "brief" | "count";

export function Gives({ play, mine, cards, detail = "full" }: Words & { cards: Placed[]; detail?: Detail }) {
  const what = {
    full: <CardsOnSlots play={play} cards={cards} />,
    brief: inBrief(play, cards),
    count: count(cards.length, "card"),
  }[detail];
  return (
    <>
      {verb(mine, "give")} {cards.length ? what : "no card"}.{" "}
    </>
  );
}

interface KeepsProps extends Words {
  keeps: string | null;
  /** The cards that the badge's owner gives. Any other is taken from somebody else. */
  own: Placed[];
  badge?: string | null;
}

export function Keeps({ play, mine, keeps, own, badge }: KeepsProps) {
  if (!keeps)
    return (
      <>{`${verb(mine, "keep")} ${badge ? `whatever is laid on ${slotName(play, badge)}` : "nothing"}. `}</>
    );
  const { grid = {}, offers = {} } = play.view.tour ?? {};
  const laid = [...Object.values(grid), ...Object.values(offers).flatMap(({ cards }) => cards)];
  const from = own.some(({ card }) => card === keeps)
    ? undefined
    : laid.find(({ card }) => card === keeps)?.seat;
  const whose = from === undefined ? "" : from === play.view.seat ? " your" : ` ${nameOf(play, from)}’s`;
  return (
    <>
      {verb(mine, whose && !(mine && from === play.view.seat) ? "take" : "keep")}
      {whose}{" "}
      <span class="kept">
        <CardChip play={play} id={keeps} named />.
      </span>{" "}
    </>
  );
}

type Picks = Pick<Share, "picks" | "first_pick" | "keeps">;

/** What an offer is likely to bring. */
function likelyPicks(mine: boolean, { badge, first_pick, picks }: Deal): string {
  if (!badge) return `No badge, so ${mine ? "you pick" : "picks"} nothing.`;
  if (!first_pick) return `The spoils may run out before ${mine ? "you pick" : "this badge"}.`;
  return `${verb(mine, "pick")} ${placeName(first_pick)}, about ${count(picks, "card")}.`;
}

/** What a full grid brings. */
export function surePicks(mine: boolean, { first_pick, picks, keeps }: Picks): string {
  if (first_pick)
    return `${verb(mine, "pick")} ${placeName(first_pick)}${mine ? " and get" : ", gets"} ${count(picks, "card")}.`;
  if (!keeps) return `${mine ? "You pick" : "Picks"} nothing.`;
  return `The spoils run out before ${mine ? "you pick" : "this badge"}.`;
}

interface DealProps extends Words {
  deal: Deal;
  detail?: Detail;
  /** With one, what the deal brings goes beside it, on a line above the rest. */
  title?: string;
}

/** A whole offer. */
export function DealInWords({ play, mine, deal, detail, title }: DealProps) {
  const picks = <b class="gets">{likelyPicks(mine, deal)}</b>;
  return (
    <>
      {title && <Headline title={title}>{picks}</Headline>}
      <Gives play={play} mine={mine} cards={deal.cards} detail={detail} />
      {deal.badge && <Keeps play={play} mine={mine} keeps={deal.keeps} own={deal.cards} badge={deal.badge} />}
      {!title && picks}
    </>
  );
}

export function Headline({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <span class="deal-line">
      <b class="title">{title}</b> {children}{" "}
    </span>
  );
}
