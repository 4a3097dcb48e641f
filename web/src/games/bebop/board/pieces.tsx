import type { Die } from "../../../generated/bebop";
import { SvgGlyph } from "../../../ui/graphics/SvgShapes";
import { classes } from "../../../ui/text";
import { type Colour, dieName, type Feature } from "../types";

export const INK = "#12142b";
export const CREAM = "#fbf0d5";

/** Dark colours, unlike the players' badges. Each has a symbol too, as a path on a grid of 24. */
export const COLOURS: Record<Colour, { fill: string; ink: string; mark: string }> = {
  green: { fill: "#2f8a35", ink: "#fff", mark: "M12 1l12 21H0z" },
  aqua: { fill: "#0b8fae", ink: "#fff", mark: "M1 3h22v7H1zM1 14h22v7H1z" },
  purple: { fill: "#8345cf", ink: "#fff", mark: "M12-1l12 13-12 13L0 12z" },
  red: { fill: "#d5352b", ink: "#fff", mark: "M8 0h8v8h8v8h-8v8H8v-8H0V8h8z" },
  yellow: { fill: "#eaa800", ink: INK, mark: "M12 0a12 12 0 1 0 .01 0zm0 7a5 5 0 1 1-.01 0z" },
};

export const INSTRUMENTS: Record<Feature, string> = {
  percussion:
    "M3 12c0-2 4-3.5 9-3.5s9 1.5 9 3.5-4 3.5-9 3.5S3 14 3 12zM3 15c2 1.7 5.5 2.3 9 2.3s7-.6 9-2.3v4.5c0 2-4 3.5-9 3.5s-9-1.5-9-3.5zM2.4 2.8 3.7 1l7.6 5-1.2 1.7zM21.6 2.8 20.3 1l-7.6 5 1.2 1.7z",
  brass:
    "M0 8.5h2V10h11c4 0 7-2 9-6.5h2v16h-2C20 15 17 13 13 13H2v1.5H0zM4.5 5h2v4.3h-2zM8 5h2v4.3H8zM11.5 5h2v4.3h-2zM3.7 13.7h2.2V16q0 1.5 1.5 1.5h3.6q1.5 0 1.5-1.5v-2.3h2.2V16q0 3.7-3.7 3.7H7.4q-3.7 0-3.7-3.7z",
  keys: "M2 3h20v18H2zM3.8 4.8v14.4h4.3V13H6.5V4.8zM10.7 4.8V13H9.6v6.2h4.8V13h-1.1V4.8zM17.5 4.8V13h-1.6v6.2h4.3V4.8z",
};

/** A die within a drawing, 40 across about the origin. Without an instrument it shows a question mark. */
export function Cube({ colour, face }: { colour?: Colour; face?: Feature }) {
  const { fill, ink, mark } = colour ? COLOURS[colour] : { fill: "#454a78", ink: CREAM, mark: "" };
  return (
    <>
      <rect
        x="-19.3"
        y="-19.3"
        width="38.6"
        height="38.6"
        rx="8"
        fill={fill}
        stroke={INK}
        stroke-width="1.4"
      />
      <path d="M-19 8q0 7 8 7h22q8 0 8-7v3q0 8-8 8h-22q-8 0-8-8z" opacity=".32" />
      {face ? (
        <SvgGlyph path={INSTRUMENTS[face]} size={26} fill={ink} x={2} y={0} />
      ) : (
        <path
          d="M-4-5c0-8 13-8 13-1 0 5-6 4-6 10M3 10v.1"
          fill="none"
          stroke={ink}
          stroke-width="4"
          stroke-linecap="round"
        />
      )}
      <SvgGlyph path={mark} size={8} fill={ink} x={-12.5} y={-12.5} />
    </>
  );
}

interface DieProps {
  /** Null for a die that is hidden behind its player's screen. */
  die: Die | null;
  /** Its face may have changed since it was seen. */
  unsure?: boolean;
  /** It has come since my last move. */
  fresh?: boolean;
  rolled?: boolean;
  /** Identifies it for animations. */
  piece?: string;
}

export function DieFace({ die, unsure, fresh, rolled, piece }: DieProps) {
  const name = !die ? "hidden die" : unsure ? `${die.colour} die` : dieName(die);
  return (
    <svg
      class={classes("die", rolled && "rolled")}
      viewBox="-20 -20 40 40"
      role="img"
      aria-label={name}
      data-piece={piece}
    >
      <Cube colour={die?.colour} face={unsure ? undefined : die?.face} />
      {fresh && <path class="news" d="m17-24 7 7-7 7-7-7z" />}
    </svg>
  );
}

export function Bag() {
  return (
    <svg class="bag" viewBox="0 0 24 24" aria-hidden="true" data-place="bag">
      <path
        d="M9 7C4 11 2 15 3 19q1 4 9 4t9-4c1-4-1-8-6-12l3-5q-3 1-4-1-2 2-4 0-1 2-4 1z"
        fill="#9a5a2e"
        stroke={INK}
      />
      <path
        d="M8 7.5h8l3 3M16 7.5v5"
        fill="none"
        stroke="#ffd23f"
        stroke-width="1.6"
        stroke-linecap="round"
      />
    </svg>
  );
}

export function Token({ feature }: { feature: Feature }) {
  return (
    <svg class="token" viewBox="-12 -12 24 24" role="img" aria-label={feature}>
      <circle r="11.3" fill={CREAM} stroke={INK} stroke-width="1.2" />
      <SvgGlyph path={INSTRUMENTS[feature]} size={15} fill={INK} />
    </svg>
  );
}

/** A family banner within a drawing, on a grid of 24 about the origin. */
export function Pennant({ colour }: { colour: Colour }) {
  const { fill, ink, mark } = COLOURS[colour];
  return (
    <>
      <path d="M-8-11H8v22L0 6l-8 5z" fill={fill} stroke={CREAM} stroke-width="1.8" stroke-linejoin="round" />
      <SvgGlyph path={mark} size={9} fill={ink} y={-3} />
    </>
  );
}

export function Banner({ colour }: { colour: Colour }) {
  return (
    <svg class="banner" viewBox="-10 -12 20 24" role="img" aria-label={`${colour} banner`}>
      <Pennant colour={colour} />
    </svg>
  );
}

/** The pattern that fills the stages. */
export function Planks() {
  return (
    <pattern id="bebop-planks" width="40" height="6" patternUnits="userSpaceOnUse">
      <path d="M0 0h40v6H0z" fill="#9a5a2e" />
      <path d="M0 0h40v.8H0z" fill="#5e3018" />
    </pattern>
  );
}
