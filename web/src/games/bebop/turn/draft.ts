import type { Booking, Die, Order } from "../../../generated/bebop";
import { count } from "../../../ui/text";
import { isWaitedFor, legal, nameOf } from "../../screens";
import { TILES } from "../board/tiles";
import { expected } from "../text/rules";
import { type Action, alike, me, myDice, openSeats, type Play, stageAt, sum, type Tile } from "../types";

/** What I have picked and not yet sent. With a tile it is a claim, and its die is the one to reroll. */
export interface Draft {
  tile?: Tile;
  /** A place in my hand. */
  die?: number;
  hex?: string;
  stage?: string;
  /** A hex that I am only looking at. */
  look?: string;
}

/** A draft checked against this position: illegal choices are dropped, and forced ones are filled in. */
export interface Plan extends Draft {
  face?: Die;
  /** Where the tile may go. */
  lit: string[];
  /** What the die would do on each of my open seats. */
  options: Booking[];
  booking?: Booking;
  order?: Order;
}

export const hexesFor = ({ view }: Play, tile: Tile) =>
  legal(view, "claim").flatMap((claim) => (claim.tile === tile ? [claim.hex] : []));

/** The Insta-Book that I have just placed, which is where my next die must go. */
export function instaBook({ view }: Play): string | undefined {
  const waiting = view.phase === "reroll" || view.phase === "insta_book";
  const hex = waiting && view.active === view.seat ? view.latest : null;
  return hex && view.placed[hex]?.tile === "insta_book" ? hex : undefined;
}

export const mustReroll = ({ view }: Play) => legal(view, "keep_dice").length > 0;

export function planOf(play: Play, draft: Draft): Plan {
  const { view, preview } = play;
  const [dice, { look, tile }] = [myDice(play), draft];
  if (legal(view, "perform").length) {
    const mine = ({ gains }: Order) => gains[view.active] ?? 0;
    const [best] = preview.orders.toSorted((a, b) => mine(b) - mine(a) || sum(a.gains) - sum(b.gains));
    const order = preview.orders.find(({ stage }) => stage === draft.stage) ?? best;
    return { look, stage: order?.stage, order, lit: [], options: [] };
  }
  if (tile && me(play)?.supply[tile]) {
    const lit = hexesFor(play, tile);
    // In a review nothing is legal, and the coach's claim shows all the same.
    const hex = play.suggested && !view.legal.length ? draft.hex : lit.find((hex) => hex === draft.hex);
    const die = hex ? draft.die : undefined;
    return { look, tile, hex, die, face: dice[die ?? -1], lit, options: [] };
  }
  const books = legal(view, "book");
  const oneDie =
    books.length === view.legal.length &&
    books.length > 0 &&
    dice.every((d) => dice.every((e) => alike(d, e)));
  const die = draft.die ?? (oneDie ? 0 : undefined);
  const face = dice[die ?? -1];
  const insta = instaBook(play);
  const seats = insta ? [insta] : mustReroll(play) ? [] : openSeats(play, view.seat);
  const hex = (insta || face) && seats.length === 1 ? seats[0] : seats.find((hex) => hex === draft.hex);
  const options = preview.bookings.filter(
    (each) => face && alike(each.die, face) && seats.includes(each.hex),
  );
  const booking = options.find((each) => each.hex === hex);
  return { look, die: face && die, face, hex, lit: [], options, booking };
}

/** The draft after a tap on a hex, and what to say if the tap could not do what it asked. */
export function tapHex(play: Play, plan: Plan, hex: string): [Draft, string?] {
  const { view } = play;
  const { tile, die, stage } = plan;
  const placed = view.placed[hex];
  const looking = { tile, die, stage, hex: plan.hex, look: plan.look === hex ? undefined : hex };
  const plot = stageAt(play, hex);
  if (plan.order && plot && view.due.includes(plot.id)) return [{ stage: plot.id }];
  if (plan.lit.includes(hex)) return [{ tile, die, hex }];
  if (placed?.owner === view.seat && !placed.die && !plan.order && !mustReroll(play)) {
    if (view.phase === "second_claim" && isWaitedFor(view)) return [looking, expected(play)];
    const insta = instaBook(play);
    return insta && insta !== hex ? [looking, expected(play)] : [{ hex, die: tile ? undefined : die }];
  }
  if (placed?.die || (plot && !placed && tile !== "backstage_pass") || !isWaitedFor(view)) return [looking];
  if (tile) return [looking, whyNoClaim(play) ?? TILES[tile].where];
  if (placed) return [looking];
  // With no tile picked, a hex takes the plainest that fits, so that most claims start with one tap.
  const claim = legal(view, "claim").find((claim) => claim.hex === hex);
  return claim
    ? [{ tile: claim.tile, hex }]
    : [looking, whyNoClaim(play) ?? "Only a VIP seat can take a VIP hex."];
}

export function tapDie(plan: Plan, place: number): Draft {
  const die = plan.die === place ? undefined : place;
  if (plan.tile) return plan.hex ? { tile: plan.tile, hex: plan.hex, die } : { die };
  return { die, hex: die === undefined ? undefined : plan.hex };
}

export function whyNotNow(play: Play): string | undefined {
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

export interface Move {
  label: string;
  detail?: string;
  actions: Action[];
  whyNot?: string;
}

/** What the confirm button would send. */
export function moveOf(play: Play, { tile, hex, face, booking, order }: Plan): Move {
  const { view } = play;
  const keep: Action = { type: "keep_dice" };
  const unready = (label: string, why: string) => ({ label, actions: [], whyNot: whyNotNow(play) ?? why });
  if (order) return { label: `Play ${order.stage} next`, actions: [{ type: "perform", stage: order.stage }] };
  if (tile) {
    if (!hex) return unready("Claim", whyNoClaim(play) ?? "Tap a lit hex first.");
    const claim: Action = { type: "claim", tile, hex };
    const label = `Claim ${hex}`;
    if (face) return { label, detail: "and reroll", actions: [claim, { type: "reroll", ...face }] };
    // An Insta-Book's reroll is a separate move, so that the player first sees what each die would score.
    if (tile === "insta_book") return { label, actions: [claim] };
    return { label, detail: "and keep my dice", actions: [claim, keep] };
  }
  if (booking) {
    const label = `Book ${booking.hex}`;
    const book: Action = { type: "book", hex: booking.hex, ...booking.die };
    const detail = `for ${count(booking.gains[view.seat ?? 0] ?? 0, "point")}`;
    if (mustReroll(play)) return { label, detail, actions: [keep, book] };
    return legal(view, "book").length ? { label, detail, actions: [book] } : unready(label, expected(play));
  }
  if (mustReroll(play) && !hex) {
    return face
      ? { label: "Reroll", actions: [{ type: "reroll", ...face }] }
      : { label: "Keep my dice", actions: [keep] };
  }
  if (view.phase === "take" && isWaitedFor(view))
    return unready("Take a die", "Tap one in the queue above, or the bag.");
  if (!legal(view, "book").length) {
    return unready(
      face ? "Book" : "Confirm",
      face && view.phase === "turn" ? "Claim a seat first: a die needs one." : expected(play),
    );
  }
  if (face) return unready("Book", "Tap one of your open seats first.");
  return hex ? unready("Book", "Tap one of your dice first.") : unready("Confirm", expected(play));
}
