import "./board.css";
import "./notes.css";
import "./poster.css";
import "./programme.css";
import "./table.css";
import type { Shapes } from "../../generated/bebop";
import type { Screens } from "../../shell/play";
import { count } from "../../ui/text";
import { describe } from "./describe";
import { flights } from "./flights";
import { guide } from "./guide";
import { describeMove } from "./hint";
import { encore } from "./Performance";
import { OpenHand } from "./Players";
import { HowToPlay, prompt, rule } from "./rules";
import { Summary } from "./Summary";
import { Table } from "./Table";

export const screens: Screens<Shapes> = {
  Table,
  prompt,
  rule,
  HowToPlay,
  describe,
  describeMove,
  flights,
  guide,
  isHeading: ({ type }) => type === "ended",
  ending: ({ events }) =>
    events.some((event) => event.type === "ended" && event.by_tokens)
      ? "Level on points, so most tokens wins"
      : "Every seat is booked: most points wins",
  score: (points) => count(points, "point"),
  OpenHand,
  secrets: ({ players }) => (players.some(({ dice }) => !dice) ? "needed" : "none"),
  Summary,
  encore,
};
