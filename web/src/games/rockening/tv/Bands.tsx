import type { SuperBand } from "../../../generated/rockening";
import { useTune } from "../../../sound";
import { PlayerName, SeatBadge } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { BADGES } from "../../../ui/graphics/Badge";
import { nameOf } from "../../screens";
import { RoleTag } from "../cards/Card";
import { ALOUD, Photo, playersOf } from "../fight/Poster";
import { CutOutHeadline } from "../table/parts";
import { bandTune } from "../tune";
import { lastEvent, type Play, type Props } from "../types";
import { Announcement } from "./Turns";

export const inkOf = (play: Play, seat: number) => ({
  "--ink-two": BADGES[play.seats[seat]?.badge ?? "star"].colour,
});

export function SoundCheck({ play }: Props) {
  const { rules, contenders } = play.view;
  return (
    <Announcement title="Sound check">
      Pick your musicians, name your band and write your pitch.{" "}
      {rules > 1 ? `First up: ${nameOf(play, contenders[0] ?? 0)}.` : "The bands are shown when all are in."}
    </Announcement>
  );
}

export function BandOnStage({ play, band }: Props & { band: SuperBand }) {
  const { seat, name, pitch } = band;
  const { contenders } = play.view;
  const next = contenders[contenders.indexOf(seat) + 1];
  useTune(bandTune(band));
  return (
    <article class="tv-poster always-light" style={inkOf(play, seat)} aria-label={name}>
      <header>
        <p>
          <PlayerName play={play} seat={seat} /> presents
        </p>
        <p class="clip">{next === undefined ? "The vote is next" : `Next: ${nameOf(play, next)}`}</p>
      </header>
      <Fit most={110} class="tv-band-name">
        <h2>
          <CutOutHeadline text={name} />
        </h2>
      </Fit>
      <Photo band={band} />
      <Fit most={56} class="tv-pitch">
        <p dir="auto">{pitch || ALOUD}</p>
      </Fit>
      <ul>
        {playersOf(band).map(({ name, role }, n) => (
          <li key={n}>
            <bdi class="clip">{name}</bdi> <RoleTag of={role} />
          </li>
        ))}
      </ul>
    </article>
  );
}

/** The bands that can be voted for. The players below show who has yet to vote. */
export function Ballot({ play }: Props) {
  const { bands, ballot, actors, players } = play.view;
  const candidates = lastEvent(play, "ballot_opened")?.candidates ?? [];
  const running = candidates.flatMap((seat) => bands.find((band) => band.seat === seat) ?? []);
  const columns = running.length <= 4 ? running.length : running.length <= 6 ? 3 : 4;
  return (
    <div class="tv-ballot">
      <h2>
        <CutOutHeadline text={ballot === "runoff" ? "Runoff: vote again!" : "Vote on your phone!"} />{" "}
        <small>
          {players.length - actors.length} of {players.length} votes are in
        </small>
      </h2>
      <ul
        aria-label="Ballot"
        data-rows={Math.ceil(running.length / columns)}
        style={{ "--columns": columns }}
      >
        {running.map((band) => (
          <li key={band.seat} style={inkOf(play, band.seat)}>
            <Photo band={band} />
            <SeatBadge play={play} seat={band.seat} />
            <Fit most={52}>
              <bdi>{band.name}</bdi>
            </Fit>
          </li>
        ))}
      </ul>
    </div>
  );
}
