import { DAY_GLO, INK, type Instrument, instrumentOf, PAPER, seededPicker } from "./artwork";

/** Behind the head, then over it. */
const HAIR = [
  ["", "M-4-7-6-16-2-11 0-19 2-11 6-16 4-7z"],
  ["M-13-3a13 13 0 1 1 26 0c0 5-3 8-6 8H-7c-3 0-6-3-6-8z", "M-8-3a8 7 0 0 1 16 0q-8-4-16 0z"],
  ["M-10-3a10 9 0 0 1 20 0l2 19h-24z", "M-9 0C-9-12 9-12 9 0L0-6z"],
  ["", "M-9 0C-11-14 11-14 9 0V-3H-9z"],
  ["", "M-8-2C-13-14 2-19 12-13 7-11 10-7 8-2 4-7-3-7-8-2z"],
  ["", "M-15-8q5 3 8 1l1-9 6 2 6-2 1 9q3 2 8-1c-3 7-27 7-30 0z"],
  ["", "M-8-4a8 8 0 0 1 16-1h7v2H-8z"],
  ["M-4-12a4 4 0 1 1 8 0 4 4 0 0 1-8 0", "M-8-1C-10-12 10-12 8-1 5-5 0-6-8-1z"],
  ["M-10-3a10 9 0 0 1 20 0v10h-20z", "M-9 3C-12-13 10-13 9-2L3-5z"],
  ["", "M-8-2-13-8-7-8-8-14-2-10 1-16 4-10 10-13 8-7 13-6 8-2 0-6z"],
  ["", ""],
];
const EYES = [
  "M-3.5-1v1.5M3.5-1v1.5",
  "M-7-2H7L6 2H2L0-1-2 2h-4z",
  "M-5 0h3M2 0h3",
  "M-5-2-2 0M5-2 2 0",
  "M-3.5-1v1.5M2 0h3",
];
const MOUTHS = [
  "M-3 4q3 3 6 0z",
  "M-2 5h4",
  "M-1.5 4h3v2.5h-3z",
  "M-3 4.500h6M-2 7.500h4L0 12z",
  "M-4 5q4-4 8 0z",
];
const SHIRTS = ["", "M-10 19h20M-11 24h22M-11 29h22", "M-5 11 0 22 5 11", "M2 15-3 22h6l-5 7", "M0 12v30"];

/** The body of the instrument, then its lines. */
const GEAR: Record<Instrument, [string, string]> = {
  guitar: ["M-2 23-19 26-9 30-10 40 2 28zM0 25 19 11l2 3L2 28z", "M-8 29l2 3"],
  bass: ["M-15 32c-2-7 5-7 8-9s8 0 6 5-2 9-8 9q-5 0-6-5zM-3 26 21 7l3 3L-1 29z", "M-11 29l3 4M-8 27l3 4"],
  drums: ["M-11 36a11 11 0 1 1 22 0 11 11 0 0 1-22 0M8 20l7-3 7 3z", "M15 20v24M-11 19-18 6M-4 36h8M0 32v8"],
  keys: ["M-16 27h32v8h-32z", "M-11 27v5M-6 27v5M1 27v5M6 27v5M11 27v5M-9 35l18 12M9 35-9 47"],
  vocals: ["M5 8a3.5 3.5 0 1 1 7 0 3.5 3.5 0 0 1-7 0", "M10 11l4 7v28M14 1l4-3M15 6h5"],
  horn: ["M0 4 11 7q5 0 9-5l-2 17q-2-6-8-8L0 7z", "M6 5V2M9 6V3"],
  strings: ["M-11 30a7 7 0 1 1 14 0 7 7 0 0 1-14 0M0 25 14 9l2 2L2 27z", "M-15 20 8 36"],
  decks: ["M-16 29h32v9h-32z", "M-12 27h9M3 27h9M-10 33h4M6 33h4M0 31v5"],
  accordion: ["M-14 19 0 21 14 19l2 15-16-2-16 2z", "M-8 20l-1 13M-3 21v11M3 21v11M8 20l1 13"],
  other: ["M9 9a6 6 0 1 1 12 0A6 6 0 0 1 9 9", "M11 22l3-7M15 6v6M12 9h6"],
};

/** A musician from the waist up, with the head at the origin. The same name always has the same face. */
export function Musician({ name, role }: { name: string; role: string }) {
  const choose = seededPicker(name);
  const [behind, over] = choose(HAIR);
  const [hair, shirt, gear] = [choose([INK, INK, INK, choose(DAY_GLO)]), choose(DAY_GLO), choose(DAY_GLO)];
  const [body, lines] = GEAR[instrumentOf(role)];
  const trunk = "M-13 52-12 18q0-7 12-8 12 1 12 8l1 34z";
  return (
    <g class="figure" stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
      <path d={`${trunk}${behind}${over}M-8 0a8 9 0 1 1 16 0A8 9 0 0 1-8 0`} stroke="#fff" stroke-width="5" />
      {behind && <path d={behind} fill={hair} />}
      <path d={trunk} fill={shirt === gear ? PAPER : shirt} />
      <path d={choose(SHIRTS)} fill="none" />
      <ellipse rx="8" ry="9" fill={choose([PAPER, "#f3cfa6", "#d39b6a", "#a8714a"])} />
      <path d={choose(EYES) + choose(MOUTHS)} fill={INK} />
      <path d={over} fill={hair} />
      <path d={body} fill={choose([gear, gear, "#fff"])} />
      <path d={lines} fill="none" />
    </g>
  );
}
