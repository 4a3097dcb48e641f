import "./card.css";
import { useMemo } from "preact/hooks";
import { classes, count } from "../../../ui/text";
import { instrumentOf } from "./artwork";
import { BandArt, colourOf } from "./BandArt";

/** What is printed on a card. A card of the game or of a collection is one, and so is a card being made. */
export interface Face {
  band: string;
  members: { name: string; roles: string[] }[];
  fights: number;
  wins: number;
  genres: string[];
  flavour: string;
  standard?: boolean;
  photo?: string | null;
}

interface Props {
  card: Face;
  /**
   * 260 px wide. Left out, it is `--card-width` wide, or as wide as its place. The wider it is, the more it
   * shows: the name, then members, then the flavour line. Where a small card must be read, use `CardRow`.
   */
  size?: "large";
  /** List them all, however many. The caller makes them fit. */
  everyMember?: boolean;
  /** The address of a picture to show instead, such as one that is not saved yet. */
  picture?: string;
  /** Identifies it for animations. */
  piece?: string;
}

const MEMBERS_LISTED = 6;
export const VETERAN = 20;

export const winRate = ({ wins, fights }: Face) => `${fights ? Math.round((100 * wins) / fights) : 0}%`;

export function cardLabel(card: Face): string {
  const members = card.members.map(({ name, roles }) =>
    roles.length ? `${name} (${roles.join(", ")})` : name,
  );
  const record = `${count(card.fights, "fight")}, ${count(card.wins, "win")}`;
  return [card.band, record, card.genres.join(", "), members.join(", "), !card.standard && "Homemade"]
    .filter(Boolean)
    .join(". ");
}

/** A dot in the role's colour, to go beside its name. */
function RoleMark({ of }: { of: string }) {
  return <i class="role-mark" data-role={instrumentOf(of)} aria-hidden="true" />;
}

/** A role's name on its colour. */
export function RoleTag({ of }: { of: string }) {
  return (
    <bdi class="role-tag" data-role={instrumentOf(of)}>
      {of}
    </bdi>
  );
}

export function Card({ card, size, everyMember, picture, piece }: Props) {
  // Preact skips an identical element, which keeps a tap quick with many cards on the screen.
  const face = useMemo(
    () => <Print card={card} everyMember={everyMember} picture={picture} />,
    [JSON.stringify(card), everyMember, picture],
  );
  return (
    <span
      class={classes(
        "rock-card",
        size && `size-${size}`,
        !card.standard && "homemade",
        card.fights >= VETERAN && "veteran",
      )}
      style={{ "--ink-two": colourOf(card.band) }}
      role="img"
      aria-label={cardLabel(card)}
      data-piece={piece}
    >
      {face}
    </span>
  );
}

/** A card's photo, or else its drawing. */
export function Picture({ card, picture }: Pick<Props, "card" | "picture">) {
  const photo = picture ?? (card.photo && `api/rockening/photos/${encodeURIComponent(card.photo)}`);
  const players = card.members.map(({ name, roles }) => ({ name, role: roles[0] ?? "" }));
  return photo ? (
    <img src={photo} alt="" />
  ) : (
    <BandArt name={card.band} genres={card.genres} players={players} />
  );
}

function Print({ card, everyMember, picture }: Props) {
  const { band, members, fights, wins, genres, flavour } = card;
  const listed =
    !everyMember && members.length > MEMBERS_LISTED ? members.slice(0, MEMBERS_LISTED - 1) : members;
  return (
    <span class="rc-face">
      <bdi class={classes("rc-name", band.length > 17 && "long")}>
        <span>{band}</span>
      </bdi>
      <span class="rc-art">
        <Picture card={card} picture={picture} />
        {genres.length > 0 && <bdi class="rc-genres">{genres.join(" / ")}</bdi>}
        {fights >= VETERAN && <span class="rc-star" />}
        {!card.standard && <span class="rc-homemade">Homemade</span>}
      </span>
      <span class="rc-members">
        {listed.map(({ name, roles }, n) => (
          <span key={n}>
            <RoleMark of={roles[0] ?? ""} />
            <bdi>{name}</bdi>
            <bdi class="rc-roles">{roles.join(", ")}</bdi>
          </span>
        ))}
        {listed.length < members.length && <span>and {members.length - listed.length} more</span>}
      </span>
      {flavour && <bdi class="rc-flavour">{flavour}</bdi>}
      <span class="rc-record">
        <span>
          <b>{fights}</b> <span class="rc-unit">{fights === 1 ? "fight" : "fights"}</span>
        </span>
        <span class="rc-wins">
          {wins} won · {winRate(card)}
        </span>
      </span>
    </span>
  );
}

/** A card seen from behind. */
export function CardBack() {
  return (
    <span class="rock-card" role="img" aria-label="A face-down card">
      <span class="rc-face rc-back" />
    </span>
  );
}
