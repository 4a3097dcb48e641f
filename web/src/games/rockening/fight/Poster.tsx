import type { SuperBand } from "../../../generated/rockening";
import { PlayerName } from "../../../table/PlayerName";
import { BADGES } from "../../../ui/graphics/Badge";
import { classes } from "../../../ui/text";
import { BandArt } from "../cards/BandArt";
import { PartMark } from "../cards/Card";
import { CutOutHeadline } from "../table/parts";
import type { Props } from "../types";

export const ALOUD = "Listen up: this pitch is made aloud.";

const playersOf = ({ parts }: SuperBand) =>
  parts.map(({ card, member, role }) => ({ name: card.members[member]?.name ?? "", role, card, member }));

export function Photo({ band }: { band: SuperBand }) {
  return <BandArt name={band.name} genres={band.parts[0]?.card.genres ?? []} players={playersOf(band)} />;
}

export function Poster({ play, band }: Props & { band: SuperBand }) {
  const { seat, name, pitch } = band;
  return (
    <article
      class="gig-poster always-light"
      style={{ "--ink-two": BADGES[play.seats[seat]?.badge ?? "star"].colour }}
      aria-label={name}
    >
      <div>
        <header>
          <p>
            <PlayerName play={play} seat={seat} /> {seat === play.view.seat ? "present" : "presents"}
          </p>
          <h2 class={classes(name.length > 36 && "long")}>
            <CutOutHeadline text={name} />
          </h2>
        </header>
        <Photo band={band} />
        <p class="typed" dir="auto">
          {pitch || ALOUD}
        </p>
        <ul>
          {playersOf(band).map(({ name, role, card, member }) => (
            <li key={card.id}>
              <PartMark of={role} onCard={card.members[member]?.roles ?? []} />{" "}
              <bdi class="player">{name}</bdi> <bdi>{role}</bdi>{" "}
              <small>
                of <bdi>{card.band}</bdi>
              </small>
            </li>
          ))}
        </ul>
      </div>
    </article>
  );
}
