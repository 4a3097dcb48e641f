import { PlayerName } from "../../table/PlayerName";
import type { Shapes } from "../screens";
import { type Fields, fieldsText, label, type Play, words } from "./text";

const MOST_CHARACTERS = 300;

/** An event as a line of the log, such as "Ana sang: applause 3". */
export function EventLine({ event, play }: { event: Shapes["event"] & Fields; play: Play }) {
  const { type, seq: _, seat, ...fields } = event;
  const text = fieldsText(play, fields);
  const details = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
  return (
    <>
      {typeof seat === "number" ? (
        <>
          <PlayerName play={play} seat={seat} /> {words(type)}
        </>
      ) : (
        label(type)
      )}
      {details && `: ${details}`}
    </>
  );
}
