import { PlayerName } from "../../../table/PlayerName";
import { capitalise, count, listOf } from "../../../ui/text";
import { namesOf } from "../../screens";
import { openSeats, type Props } from "../types";

/** The whole board in words. A tap on a stage or a family shows it on the board. */
export function BoardInWords({ play, onLook }: Props & { onLook: (hex: string) => void }) {
  const { view, preview, components } = play;
  const stages = Object.entries(preview.stages).sort(
    ([, a], [, b]) => a.waits_for.length - b.waits_for.length,
  );
  return (
    <div class="programme overview">
      <h3>Open seats</h3>
      <ul>
        {view.players.map((_, seat) => (
          <li key={seat} class="row">
            <PlayerName play={play} seat={seat} /> {listOf(openSeats(play, seat)) || "none"}
          </li>
        ))}
      </ul>
      <h3>
        Stages to come{" "}
        <small>
          {stages.length} of {Object.keys(components.stages).length}
        </small>
      </h3>
      {stages.map(([stage, { features, waits_for }]) => (
        <button key={stage} type="button" class="button" onClick={() => onLook(stage)}>
          <b>Stage {stage}</b> waits for {listOf(waits_for) || "nothing"}.
          {features.map(
            ({ feature, rating, leaders }) =>
              ` ${capitalise(feature)} pays ${rating}, to ${namesOf(play, leaders) || "nobody"} so far.`,
          )}
        </button>
      ))}
      <h3>Families {preview.families.length === 0 && <small>none yet</small>}</h3>
      {preview.families.map(({ colour, hexes, faces, banner }) => (
        <button key={hexes[0]} type="button" class="button" onClick={() => onLook(hexes[0] ?? "")}>
          <b>
            {capitalise(colour)}, {count(hexes.length, "die", "dice")}
          </b>{" "}
          {banner && "with the banner, "}on {listOf(hexes)}. It shows{" "}
          {listOf(components.features.flatMap((it) => (faces[it] ? [`${faces[it]} ${it}`] : [])))}.
        </button>
      ))}
    </div>
  );
}
