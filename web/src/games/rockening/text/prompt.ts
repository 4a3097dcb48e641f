import { playedByBot } from "../../../table/playedByBot";
import { capitalise, count } from "../../../ui/text";
import { isWaitedFor, nameOf, namesOf } from "../../screens";
import { inOrder, type Play } from "../types";
import { TURNS } from "./describe";

export function prompt(play: Play): string {
  const { view, preview } = play;
  const { phase, stage, actors, auction } = view;
  const mine = isWaitedFor(view);
  const waiting = `Waiting for ${actors.length > 2 ? `${actors.length} players` : namesOf(play, actors)}`;
  if (auction) {
    if (view.seat !== auction.seller && mine)
      return `Bid for ${nameOf(play, auction.seller)}’s card, or pass`;
    if (mine) return auction.bids.length ? "Choose a bid, or keep your card" : "Nobody bid. Keep your card";
    const next = `${waiting} to ${auction.unanswered.length ? "bid" : "decide"}`;
    return auction.bids.some(({ seat }) => seat === view.seat) ? `Your bid is in. ${next}` : next;
  }
  if (phase === "trim") {
    return mine
      ? `Tap ${count(preview.must_discard, "card")} to discard: a band has ${view.options.band_size} at most`
      : `${waiting} to discard`;
  }
  if (phase === "line_up" && view.rules > 1) {
    if (mine) return "Your turn to present your band";
    if (preview.line_up) return `${namesOf(play, actors)} presents next. Get your band ready`;
    // A bot leaves the last band its time on stage.
    return actors.every((seat) => playedByBot(play.seats[seat]))
      ? "The bands take the stage"
      : `${waiting} to present`;
  }
  if (phase === "line_up") return mine ? "Choose your line-up, and pitch it" : `${waiting} to pick a line-up`;
  if (phase === "vote") {
    if (view.ballot === "runoff")
      return mine ? "Runoff: vote for one of the tied bands" : `${waiting} to vote in the runoff`;
    return mine ? "Vote for the best band" : `${waiting} to vote`;
  }
  if (view.trade_only) {
    if (!mine) return `${capitalise(nameOf(play, view.active))}’s turn to trade`;
    return phase === "turn" ? "You are out, but may offer a trade" : "Trading is over: end your turn";
  }
  if (!mine) return `${capitalise(nameOf(play, view.active))}’s ${TURNS[stage]}`;
  return `Your ${TURNS[stage]}: ${turnChoice(play)}`;
}

function turnChoice({ view, preview }: Play): string {
  const { must_discard, spare_fights } = preview;
  const trade = view.phase === "turn";
  if (!must_discard) {
    if (spare_fights !== null) return "call Deadline, or play on";
    return `tap a card to ${trade ? "offer or " : ""}discard it, or end your turn`;
  }
  if (spare_fights !== null)
    return `pick ${count(must_discard, "card")} to discard, and you may call Deadline`;
  return `${count(must_discard, "card")} too many. Tap ${must_discard > 1 ? "cards" : "one"} to discard${trade ? " or offer" : ""}`;
}

/** What the prompt leaves unsaid about a turn, if anything. */
export function situation(play: Play): string {
  const { view } = play;
  const { phase, active, seat, stage, options, to_play } = view;
  if (phase === "trim") return `Every hand comes down to ${count(options.band_size, "card")}.`;
  if (view.trade_only) {
    const who = active === seat ? "You are" : `${capitalise(nameOf(play, active))} is`;
    return `${who} out of the playoff, but may trade. This turn has no draw and no discard.`;
  }
  if (seat === null) return "";
  if (active !== seat) {
    const order = inOrder(play);
    const ahead = (order.indexOf(seat) - order.indexOf(active) + order.length) % order.length;
    const before = stage === "open" ? ahead - 1 : to_play.indexOf(seat);
    if (before < 0) return "You have had your last turn, but may still bid.";
    return before ? `${count(before, "more player")} before your turn.` : "You are next.";
  }
  if (stage !== "open" && view.hand.length > options.band_size)
    return `Your hand will be cut to ${count(options.band_size, "card")} before the bands are made.`;
  return phase === "turn" && view.offered.length ? "No trade yet. You may offer another card." : "";
}

export function ending({ view }: Play): string {
  const endings: Record<string, string> = {
    vote: "Won by the vote",
    runoff: "Won in a runoff",
    playoff: `Won after ${count(view.playoffs, "playoff")}`,
    shared: "Still tied at the playoff limit, so the win is shared",
  };
  return endings[view.ending ?? ""] ?? "";
}

/** What a player is doing, in a word or two. */
export function status({ view }: Play, seat: number): string {
  const { phase, auction, actors, contenders } = view;
  const waitedFor = actors.includes(seat);
  if (phase === "over") return view.winners.includes(seat) ? "winner" : "";
  if (phase === "vote") return waitedFor ? "voting" : "voted";
  if (phase === "line_up" && view.rules > 1 && contenders.includes(seat))
    return waitedFor ? "up next" : view.presented.includes(seat) ? "pitched" : "waiting";
  if (phase === "trim" || phase === "line_up") {
    return waitedFor ? "to do" : contenders.includes(seat) ? "ready" : "out";
  }
  if (auction) {
    if (seat === auction.seller) return "selling";
    return waitedFor ? "to bid" : auction.passed.includes(seat) ? "passed" : "has bid";
  }
  if (seat === view.active) return "playing";
  if (view.stage === "open") return "";
  if (!contenders.includes(seat)) return "out";
  return view.to_play.includes(seat) ? "1 more" : "done";
}
