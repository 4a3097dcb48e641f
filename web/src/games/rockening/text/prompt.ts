import { capitalise, count } from "../../../ui/text";
import { isWaitedFor, nameOf, namesOf } from "../../screens";
import type { Play } from "../types";

export function prompt(play: Play): string {
  const { view, preview } = play;
  const { phase, stage, actors, auction } = view;
  const mine = isWaitedFor(view);
  const waiting = `Waiting for ${actors.length > 2 ? `${actors.length} players` : namesOf(play, actors)}`;
  if (auction) {
    if (view.seat !== auction.seller && mine)
      return `Bid for ${nameOf(play, auction.seller)}’s card, or pass`;
    if (mine) return auction.bids.length ? "Take a bid, or decline all" : "Nobody bid. Keep your card";
    return auction.unanswered.length ? `${waiting} to bid` : `${waiting} to weigh the bids`;
  }
  if (phase === "trim") {
    return mine
      ? `Discard ${count(preview.must_discard, "card")} to fit the band limit`
      : `${waiting} to discard`;
  }
  if (phase === "line_up" && view.rules > 1) {
    if (mine) return "Your turn to present your band";
    return preview.line_up
      ? `Prepare your band. ${namesOf(play, actors)} is up next`
      : `${waiting} to present`;
  }
  if (phase === "line_up") return mine ? "Choose your line-up, and pitch it" : `${waiting} to pick a line-up`;
  if (phase === "vote") {
    if (view.ballot === "runoff")
      return mine ? "Runoff: vote for one of the tied bands" : `${waiting} to vote in the runoff`;
    return mine ? "Vote in secret for the best band" : `${waiting} to vote`;
  }
  if (view.trade_only) {
    if (!mine) return `${capitalise(nameOf(play, view.active))}’s turn to trade`;
    return phase === "turn" ? "You are out, but may offer a trade" : "Trading is over: end your turn";
  }
  const turn = { open: "turn", last_round: "last turn", playoff: "playoff turn" }[stage];
  if (!mine) return `${capitalise(nameOf(play, view.active))}’s ${turn}`;
  const finish = preview.must_discard ? `discard ${count(preview.must_discard, "card")}` : "keep your hand";
  const choice =
    phase === "turn"
      ? `offer ${view.offered.length ? "another card" : "a trade"}, or ${finish}`
      : preview.must_discard
        ? finish
        : "discard, or keep your hand";
  return `Your ${turn}: ${preview.spare_fights === null ? choice : "call Deadline, or play on"}`;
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
