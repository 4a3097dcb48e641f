import type { SuperBand } from "../../generated/rockening";
import { Who } from "../../shell/Who";
import { BandArt, colourOf } from "./BandArt";
import { RoleMark } from "./Card";
import { Ransom } from "./parts";
import type { Props } from "./types";

export function Poster({ play, band }: Props & { band: SuperBand }) {
  const { seat, name, parts, pitch } = band;
  const players = parts.map(({ card, member, role }) => ({
    name: card.members[member]?.name ?? "",
    role,
    card,
  }));
  return (
    <article class="gig-poster" style={{ "--ink-two": colourOf(name) }} aria-label={name}>
      <div>
        <header>
          <p>
            <Who play={play} seat={seat} /> {seat === play.view.seat ? "present" : "presents"}
          </p>
          <h2>
            <Ransom text={name} />
          </h2>
        </header>
        <BandArt name={name} genres={parts[0]?.card.genres ?? []} players={players} />
        <ul>
          {players.map(({ name, role, card }) => (
            <li key={card.id}>
              <RoleMark of={role} /> <bdi class="player">{name}</bdi> <bdi>{role}</bdi>{" "}
              <small>
                of <bdi>{card.band}</bdi>
              </small>
            </li>
          ))}
        </ul>
        <p class="typed" dir="auto">
          {pitch || "Listen up: this pitch is made aloud."}
        </p>
      </div>
    </article>
  );
}
