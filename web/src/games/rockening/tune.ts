import type { SuperBand } from "../../generated/rockening";
import type { Instrument as Sound, Style, Tune } from "../../sound";
import { type Instrument, instrumentOf, seededPicker } from "./cards/artwork";
import type { Face } from "./cards/Card";

const SOUNDS: Record<Instrument, Sound> = {
  vocals: "voice",
  guitar: "guitar",
  bass: "bass",
  drums: "drums",
  keys: "keys",
  horn: "brass",
  strings: "guitar",
  decks: "keys",
  accordion: "brass",
  other: "keys",
};

const STYLES: [RegExp, Style][] = [
  [/metal|doom|goth|noise|grunge/i, "metal"],
  [/punk|emo|garage|ska|surf/i, "punk"],
  [/folk|country|grass|roots|skiffle|shanty/i, "folk"],
  [/funk|disco|soul|hop|reggae|dub/i, "funk"],
  [/jazz|blues|lounge|swing/i, "jazz"],
  [/pop|electro|synth|chip|dance|wave|ambient/i, "pop"],
];

/** A few bars on the instruments of those roles, in the style that most of the genres suggest. */
function tuneOf(name: string, roles: string[], genres: string[]): Tune {
  const styles = genres.map((genre) => STYLES.find(([words]) => words.test(genre))?.[1] ?? "rock");
  const share = (style: Style) => styles.filter((it) => it === style).length;
  const most = Math.max(...styles.map(share));
  return {
    seed: name,
    style: seededPicker(name)(styles.filter((style) => share(style) === most)) ?? "rock",
    parts: roles.map((role) => ({ instrument: SOUNDS[instrumentOf(role)] })),
    bars: 3,
  };
}

export const bandTune = ({ name, parts }: SuperBand) =>
  tuneOf(
    name,
    parts.map(({ role }) => role),
    parts.flatMap(({ card }) => card.genres),
  );

export const cardTune = ({ band, members, genres }: Face) =>
  tuneOf(
    band,
    members.flatMap(({ roles }) => (roles.length ? roles : [""])),
    genres,
  );
