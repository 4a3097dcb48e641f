/** Plain screens for any game that has none of its own, drawn from the names of its fields. */
import "./fallback.css";
import { count } from "../../ui/text";
import { isWaitedFor, namesOf, type Screens, type Shapes } from "../screens";
import { EventLine } from "./EventLine";
import { OpenHand, Table } from "./Table";
import { actionText, type Play, words } from "./text";

const MOST_NAMES = 3;

function prompt(play: Play): string {
  const { actors } = play.view;
  if (isWaitedFor(play.view)) return "Your turn";
  return `Waiting for ${actors.length > MOST_NAMES ? count(actors.length, "player") : namesOf(play, actors)}`;
}

export const screens: Screens<Shapes> = {
  Table,
  prompt,
  describe: (event, play) => <EventLine event={event} play={play} />,
  describeMove: (actions, play) => actions.map((action) => actionText(play, action)).join("; "),
  isHeading: () => false,
  // Any event might, for all that these screens know.
  opensBallot: () => true,
  ending: ({ view }) => `Game over: ${words(view.ending ?? "")}`,
  score: (points) => count(points, "point"),
  OpenHand,
};
