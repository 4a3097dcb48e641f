import "./poster.css";
import { useMemo } from "preact/hooks";
import type { SuperBand } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { BADGES } from "../../../ui/graphics/Badge";
import { classes } from "../../../ui/text";
import { BandArt } from "../cards/BandArt";
import { RoleTag } from "../cards/Card";
import { CardList } from "../cards/CardViewer";
import { ListenButton } from "../cards/ListenButton";
import { CutOutHeadline } from "../table/parts";
import { bandTune } from "../tune";
import type { Props } from "../types";

export const ALOUD = "Listen up: this pitch is made aloud.";

export const playersOf = ({ parts }: SuperBand) =>
  parts.map(({ card, member, role }) => ({ name: card.members[member]?.name ?? "", role, from: card.band }));

export function Photo({ band }: { band: SuperBand }) {
  const art = { name: band.name, genres: band.parts[0]?.card.genres ?? [], players: playersOf(band) };
  // Preact skips an identical element, which keeps a tap quick with twelve bands on the screen.
  return useMemo(() => <BandArt {...art} />, [JSON.stringify(art)]);
}

/** A `draft` is one that the others have not been shown. */
export function Poster({ play, band, draft }: Props & { band: SuperBand; draft?: boolean }) {
  const { seat, name, pitch } = band;
  return (
    <article
      class={classes("gig-poster always-light", draft && "unshown")}
      style={{ "--ink-two": BADGES[play.seats[seat]?.badge ?? "star"].colour }}
      aria-label={name}
    >
      <div>
        <header>
          {draft ? (
            <p>Your poster. Only you can see it so far.</p>
          ) : (
            <p>
              <PlayerName play={play} seat={seat} /> {seat === play.view.seat ? "present" : "presents"}
            </p>
          )}
          <h2 class={classes(name.length > 36 && "long")}>
            <CutOutHeadline text={name} />
          </h2>
        </header>
        <Photo band={band} />
        <p class="typed" dir="auto">
          {pitch || ALOUD}
        </p>
        <ul>
          {playersOf(band).map(({ name, role, from }, n) => (
            <li key={n}>
              <bdi class="player">{name}</bdi> <RoleTag of={role} />{" "}
              <small>
                from <bdi>{from}</bdi>
              </small>
            </li>
          ))}
        </ul>
      </div>
    </article>
  );
}

/** For a sheet: the poster, the tune, and the cards that the members come from. */
export function BandInFull({ play, band }: Props & { band: SuperBand }) {
  return (
    <div class="stack">
      <Poster play={play} band={band} />
      <ListenButton tune={bandTune(band)}>Hear them</ListenButton>
      <CardList cards={band.parts.map(({ card }) => card)} />
    </div>
  );
}
