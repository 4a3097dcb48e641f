import "./players.css";
import "./pit.css";
import "./table.css";
import "./zine.css";
import "./auction.css";
import "./fight.css";
import type { Shapes } from "../../generated/rockening";
import type { Screens } from "../../shell/play";
import { count } from "../../ui/text";
import { describe } from "./describe";
import { flights } from "./flights";
import { guide } from "./guide";
import { ending, prompt } from "./prompt";
import { HowToPlay, rule } from "./rules";
import { describeMove } from "./suggestion";
import { OpenHand, Summary, Table } from "./Table";

const HEADINGS = ["turn_began", "line_ups_began", "ballot_opened", "playoff_began"];

export const screens: Screens<Shapes> = {
  Table,
  prompt,
  rule,
  HowToPlay,
  describe,
  describeMove,
  flights,
  guide,
  isHeading: ({ type }) => HEADINGS.includes(type),
  ending,
  score: (votes) => count(votes, "vote"),
  OpenHand,
  // Every step has a hand, a line-up or a vote to keep from the others.
  secrets: ({ phase }) => (phase === "over" ? "none" : "needed"),
  Summary,
};
