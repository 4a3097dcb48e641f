import type { Booking, Die, Order } from "../../../generated/bebop";
import { count } from "../../../ui/text";
import { isWaitedFor, legal, nameOf } from "../../screens";
import { expected } from "../text/rules";
import { TILES } from "../text/tiles";
import { type Action, alike, myDice, openSeats, type Play, stageAt, sum, type Tile } from "../types";

/** What I have picked and not yet sent. */
export interface Draft {
  /** Without one, a claim takes the plainest seat that fits its hex. */
  tile?: Tile;
  /** A place in my hand. */
  die?: number;
  hex?: string;
  stage?: string;
  /** A place in the queue. */
  take?: number | "bag";
  /** A hex that I am only looking at. */
  look?: string;
}

/** A draft checked against this position: illegal choices are dropped, and forced ones are filled in. */
export interface Plan extends Draft {
  step: "open" | "claim" | "reroll" | "book" | "order" | "take";
  /** What is left of my own choices. */
  draft: Draft;
  face?: Die;
  /** Where the tile would use its power. */
  lit: string[];
  /** What the die would do on each of my open seats. */
  options: Booking[];
  booking?: Booking;
  order?: Order;
  /** What the main button would send. */
  action?: Action;
}

/** In a review nothing is legal, and the coach's move shows all the same. */
const actions = ({ view, suggested }: Play) => ({
  legal: view.legal.length ? view.legal : (suggested?.slice(0, 1) ?? []),
});

export const claims = (play: Play) => legal(actions(play), "claim");

/** Whether that special seat would be spent there like a basic one. */
export function isWasted({ preview }: Play, tile: Tile, hex: string): boolean {
  if (tile === "double_claim") return !preview.room_for_two;
  return preview.powers[tile]?.includes(hex) === false;
}

function plainestFor(play: Play, hex: string | undefined): Tile | undefined {
  const fitting = claims(play).filter((claim) => claim.hex === hex);
  return (fitting.find((claim) => !isWasted(play, claim.tile, claim.hex)) ?? fitting[0])?.tile;
}

/** The Insta-Book that I have just placed, which is where my next die must go. */
export function instaBook({ view }: Play): string | undefined {
  const waiting = view.phase === "reroll" || view.phase === "insta_book";
  const hex = waiting && view.active === view.seat ? view.latest : null;
  return hex && view.placed[hex]?.tile === "insta_book" ? hex : undefined;
}

export function planOf(play: Play, draft: Draft): Plan {
  const phase = actions(play).legal.length ? play.view.phase : "turn";
  const planner = { order: planOrder, take: planTake, reroll: planReroll }[phase as string];
  const plan = planner?.(play, draft) ?? planClaim(play, draft) ?? planBooking(play, draft);
  return { lit: [], options: [], ...plan, look: draft.look };
}

type Step = Omit<Plan, "lit" | "options"> & Partial<Plan>;

function planOrder({ view, preview }: Play, { stage }: Draft): Step {
  const mine = ({ gains }: Order) => gains[view.active] ?? 0;
  const [best] = preview.orders.toSorted((a, b) => mine(b) - mine(a) || sum(a.gains) - sum(b.gains));
  const order = preview.orders.find((each) => each.stage === stage) ?? best;
  const action = order && ({ type: "perform", stage: order.stage } as const);
  return { step: "order", draft: { stage }, stage: order?.stage, order, action };
}

function planTake({ view }: Play, { take }: Draft): Step {
  const die = take === "bag" ? undefined : view.queue[take ?? -1];
  if (die) return { step: "take", draft: { take }, take, action: { type: "take_from_queue", ...die } };
  if (take !== "bag" || !view.bag) return { step: "take", draft: {} };
  return { step: "take", draft: { take }, take, action: { type: "take_from_bag" } };
}

function planReroll(play: Play, { die }: Draft): Step {
  const [face, hex] = [myDice(play)[die ?? -1], instaBook(play)];
  if (!face) return { step: "reroll", draft: {}, hex, action: { type: "keep_dice" } };
  return { step: "reroll", draft: { die }, hex, die, face, action: { type: "reroll", ...face } };
}

function planClaim(play: Play, draft: Draft): Step | undefined {
  const tile = draft.tile ?? plainestFor(play, draft.hex);
  const possible = claims(play).filter((claim) => claim.tile === tile);
  if (!tile || !possible.length) return undefined;
  const action = possible.find(({ hex }) => hex === draft.hex);
  const [hex, lit] = [action?.hex, play.preview.powers[tile] ?? []];
  return { step: "claim", draft: { tile: draft.tile, hex }, tile, hex, lit, action };
}

function planBooking(play: Play, draft: Draft): Step {
  const { view, preview } = play;
  const [dice, books, insta] = [myDice(play), legal(view, "book"), instaBook(play)];
  const seats = insta ? [insta] : openSeats(play, view.seat);
  const own = { die: dice[draft.die ?? -1] && draft.die, hex: seats.find((hex) => hex === draft.hex) };
  const mustBook = books.length > 0 && books.length === view.legal.length;
  const die = own.die ?? (mustBook && dice.every((d) => dice.every((e) => alike(d, e))) ? 0 : undefined);
  const face = dice[die ?? -1];
  const hex = (insta || face) && seats.length === 1 ? seats[0] : own.hex;
  const options = preview.bookings.filter((it) => face && alike(it.die, face) && seats.includes(it.hex));
  const booking = options.find((each) => each.hex === hex);
  const action = booking && ({ type: "book", hex: booking.hex, ...booking.die } as const);
  return { step: face || hex ? "book" : "open", draft: own, die, face, hex, options, booking, action };
}

/** The draft after a tap on a hex, and what to say if the tap could not do what it asked. */
export function tapHex(play: Play, { step, draft, look }: Plan, hex: string): [Draft, string?] {
  const { view } = play;
  const [placed, stage] = [view.placed[hex], stageAt(play, hex)];
  const looking = { ...draft, look: look === hex ? undefined : hex };
  if (step === "order" && stage && view.due.includes(stage.id)) return [{ stage: stage.id }];
  if (step === "order" || step === "take" || step === "reroll") return [looking];
  if (placed?.owner === view.seat && !placed.die) {
    const insta = instaBook(play);
    const barred = (insta && insta !== hex) || (view.phase === "second_claim" && isWaitedFor(view));
    return barred ? [looking, expected(play)] : [{ hex, die: draft.die }];
  }
  const { tile } = draft;
  if (claims(play).some((it) => it.hex === hex && it.tile === (tile ?? it.tile))) return [{ tile, hex }];
  if (placed?.die || (stage && !placed && tile !== "backstage_pass") || !view.legal.length) return [looking];
  if (tile) return [draft, TILES[tile].where];
  return placed ? [looking] : [looking, whyNoClaim(play)];
}

export function tapDie({ step, draft }: Plan, place: number): Draft {
  const die = draft.die === place ? undefined : place;
  return { die, hex: step === "book" ? draft.hex : undefined };
}

/** The draft after picking a kind of seat. Its hex stays if that seat can go there too. */
export function pickTile(play: Play, plan: Plan, tile: Tile): Draft {
  const hex = claims(play).find((claim) => claim.tile === tile && claim.hex === plan.hex)?.hex;
  return { tile: hex && tile === "basic" ? undefined : tile, hex };
}

function whyNotNow(play: Play): string | undefined {
  const { view } = play;
  if (view.ending) return "The game is over.";
  if (!isWaitedFor(view)) return `It is ${nameOf(play, view.active)}’s turn.`;
  return view.legal.length ? undefined : "No move can be made here.";
}

export function whyNoClaim(play: Play): string | undefined {
  const { view } = play;
  if (legal(view, "claim").length) return undefined;
  if (whyNotNow(play) || view.phase !== "turn") return whyNotNow(play) ?? expected(play);
  const open = openSeats(play, view.seat).length;
  return open < play.components.open_seats
    ? "You have placed all your seats, so book one."
    : `You have ${count(open, "open seat")}, the limit, so book one.`;
}

/** Why the main button cannot be used yet. */
export function whyNotSend(play: Play, { step, action, face, options }: Plan): string | undefined {
  const notNow = whyNotNow(play);
  if (notNow) return notNow;
  if (step === "take" && !action) return "Tap a die in the queue first, or the bag.";
  if (step === "claim" && !action) return "Tap a hex first.";
  if (step !== "book") return undefined;
  if (face && !options.length) return "Claim a seat first: a die needs one.";
  if (!legal(play.view, "book").length) return expected(play);
  return action ? undefined : `Tap one of your ${face ? "open seats" : "dice"} first.`;
}
