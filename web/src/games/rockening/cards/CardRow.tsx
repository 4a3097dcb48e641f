import "./row.css";
import { useMemo } from "preact/hooks";
import { classes, count } from "../../../ui/text";
import { instrumentOf } from "./artwork";
import { colourOf } from "./BandArt";
import { cardLabel, type Face, Picture, RoleTag, VETERAN } from "./Card";

interface Props {
  card: Face;
  /** A few words each on what it means to me, such as "Fits the theme". */
  notes?: string[];
  /** Identifies it for animations. */
  piece?: string;
}

const FIRST = ["vocals", "guitar", "bass", "drums"];

/** What its members play, with a band's four main roles first, as the end of the line may be cut off. */
function rolesOn({ members }: Face): string[] {
  const rank = (role: string) => (FIRST.indexOf(instrumentOf(role)) + 5) % 5;
  return [...new Set(members.flatMap(({ roles }) => roles))].sort((a, b) => rank(a) - rank(b));
}

/** A card on its side, as wide as its place: a list of them can be read on a phone. */
export function CardRow({ card, notes = [], piece }: Props) {
  const { band, fights, wins, genres } = card;
  // Preact skips an identical element, which keeps a tap quick with many cards on the screen.
  const picture = useMemo(() => <Picture card={card} />, [JSON.stringify(card)]);
  return (
    <span
      class={classes("card-row", !card.standard && "homemade", fights >= VETERAN && "veteran")}
      style={{ "--ink-two": colourOf(band) }}
      role="img"
      aria-label={[cardLabel(card), ...notes].join(". ")}
      data-piece={piece}
    >
      <span class="cr-art">{picture}</span>
      <span class="cr-text">
        <bdi class="cr-name clip">{band}</bdi>
        <span class="cr-roles clip">
          {rolesOn(card).map((role) => (
            <RoleTag key={role} of={role} />
          ))}
        </span>
        <span class="cr-notes clip">
          {notes.map((note) => (
            <b key={note}>{note}</b>
          ))}
          {!card.standard && <b>Homemade</b>}
          {genres.length > 0 && (
            <span>
              <bdi>{genres.join(", ")}</bdi>
            </span>
          )}
        </span>
      </span>
      <span class="cr-record">
        <b>{fights}</b> <span>{fights === 1 ? "fight" : "fights"}</span> <span>{count(wins, "win")}</span>
      </span>
    </span>
  );
}

/** The blind cards of a bid, if it has any. */
export function BlindRow({ number }: { number: number }) {
  return !number ? null : (
    <p class="card-row blind-row">
      <span class="cr-art" />
      <span class="cr-text">
        <span class="cr-name">{count(number, "blind card")}</span>{" "}
        <span class="cr-notes">Off the bidder’s deck, unseen until the trade</span>
      </span>
    </p>
  );
}
