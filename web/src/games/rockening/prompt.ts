import { isWaitedFor, nameOf, namesOf } from "../../shell/play";
import { capital, count } from "../../ui/text";
import type { Play } from "./types";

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
  if (phase === "line_up") return mine ? "Choose your line-up, and pitch it" : `${waiting} to pick a line-up`;
  if (phase === "vote") {
    const runoff = view.ballot === "runoff" ? "Runoff: " : "";
    return runoff + (mine ? "Vote in secret for the best band" : `${waiting} to vote`);
  }
  const turn = { open: "turn", last_round: "last turn", playoff: "playoff turn" }[stage];
  if (!mine) return `${capital(nameOf(play, view.active))}’s ${turn}`;
  const choices = [
    phase === "turn" && "trade",
    preview.must_discard ? `discard ${preview.must_discard}` : "end it",
    preview.spare_fights !== null && "call Deadline",
  ].filter(Boolean);
  return `Your ${turn}: ${choices.join(", or ")}`;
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
