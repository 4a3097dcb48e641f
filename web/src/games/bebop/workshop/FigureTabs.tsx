/** The tabs that are only numbers: the set-up of each player count, the track, and the pieces. */
import type { Seats, SetUp } from "../../../generated/bebop-edition";
import { Button } from "../../../ui/controls/Button";
import { Switch } from "../../../ui/controls/Switch";
import { capitalise } from "../../../ui/text";
import { isAt } from "../../../workshop/editor";
import { NumberInput, Stepper } from "../../../workshop/fields";
import { INSTRUMENTS, Token } from "../board/pieces";
import { TILES } from "../text/tiles";
import type { Feature } from "../types";
import { COUNTS, type Props } from "./edition";

const FEATURES = Object.keys(INSTRUMENTS) as Feature[];
const MOST_FACES = 100;
const SET_UP: [keyof SetUp, string][] = [
  ["dice", "Dice of each colour"],
  ["queue", "Dice in the queue"],
  ["tokens", "Tokens of each feature"],
  ["marker_space", "Track space that the markers start on"],
];

export function PlayersTab({ edition: { set_up }, problem, change }: Props) {
  return COUNTS.map(([players, key]) => {
    const own = set_up[key];
    // One that is turned on starts from its neighbour's figures.
    const like = set_up.three_players ?? set_up.two_players ?? set_up.four_players;
    const only = own && Object.values(set_up).filter(Boolean).length === 1;
    return (
      <section key={key} class="panel stack set-up" aria-label={`${players} players`}>
        {only ? (
          <b>For {players} players</b>
        ) : (
          <Switch
            label={`For ${players} players`}
            on={!!own}
            onChange={(on) => change({ set_up: { ...set_up, [key]: on ? like : null } })}
          />
        )}
        {own &&
          SET_UP.map(([figure, label]) => (
            <Stepper
              key={figure}
              label={`${label}, with ${players} players`}
              value={own[figure]}
              faulty={isAt(problem, ["set_up", key, figure])}
              onChange={(value) =>
                change({ set_up: { ...set_up, [key]: { ...own, [figure]: value } } }, key + figure)
              }
            >
              {label}
            </Stepper>
          ))}
      </section>
    );
  });
}

export function TrackTab({ edition: { rating_track: track, set_up }, problem, change }: Props) {
  return (
    <>
      <p>
        The points on each space of the rating track. A feature’s marker moves on one space each time it
        scores.
      </p>
      <ol class="track-spaces">
        {track.map((rating, index) => {
          const starting = COUNTS.filter(([, key]) => set_up[key]?.marker_space === index + 1);
          return (
            <li key={index}>
              Space {index + 1}
              <NumberInput
                label={`Space ${index + 1}`}
                value={rating}
                faulty={isAt(problem, ["rating_track", index])}
                onChange={(value) => change({ rating_track: track.with(index, value) }, `space ${index}`)}
              />
              {starting.length > 0 && <b>Start for {starting.map(([players]) => players).join(", ")}</b>}
            </li>
          );
        })}
      </ol>
      <div class="action-bar">
        <Button icon="plus" onClick={() => change({ rating_track: [...track, track.at(-1) ?? 1] })}>
          Add a space
        </Button>
        <Button
          icon="minus"
          whyNot={track.length <= 1 && "A track needs a space."}
          onClick={() => change({ rating_track: track.slice(0, -1) })}
        >
          Remove last
        </Button>
      </div>
      <p class="muted small">Where the markers start is set under Players.</p>
    </>
  );
}

export function PiecesTab({ edition, problem, change }: Props) {
  const { faces, seats } = edition;
  const showing = (feature: Feature) => faces.filter((it) => it === feature).length;
  function setFaces(feature: Feature, number: number) {
    const all = FEATURES.flatMap((it) =>
      Array<Feature>(it === feature ? Math.min(number, MOST_FACES) : showing(it)).fill(it),
    );
    change({ faces: all }, feature);
  }
  const figure = (key: "starting_dice" | "open_seats") => ({
    value: edition[key],
    faulty: isAt(problem, [key]),
    onChange: (value: number) => change({ [key]: value }, key),
  });
  return (
    <>
      <h2 class="tape">The faces of a die</h2>
      {FEATURES.map((feature) => (
        <Stepper
          key={feature}
          label={`Faces with ${feature}`}
          value={showing(feature)}
          faulty={isAt(problem, ["faces"])}
          onChange={(number) => setFaces(feature, number)}
        >
          <span class="row" aria-hidden="true">
            <Token feature={feature} /> {capitalise(feature)}
          </span>
        </Stepper>
      ))}
      <h2 class="tape">Each player has</h2>
      <Stepper label="Dice at the start" {...figure("starting_dice")} />
      <Stepper label="Open seats at most" {...figure("open_seats")} />
      {(Object.keys(TILES) as (keyof Seats)[]).map((tile) => (
        <Stepper
          key={tile}
          label={TILES[tile].title}
          value={seats[tile]}
          faulty={isAt(problem, problem?.keys.length === 1 ? ["seats"] : ["seats", tile])}
          onChange={(value) => change({ seats: { ...seats, [tile]: value } }, tile)}
        />
      ))}
    </>
  );
}
