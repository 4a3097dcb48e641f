import { box, oval, star } from "../../../ui/graphics/paths";
import type { Role } from "../types";
import { type Layer, ScreenPrint } from "./CardPicture";

/** Each crew member's cloth, and what is embroidered on it. Square, since the players' badges are round. */
const PATCHES: Record<Role, [colour: string, ...Layer[]]> = {
  // A flight case on castors.
  roadie: [
    "#b7e35a",
    ["line", "M12.5 9.5v-3h7v3"],
    ["solid", `${box(6, 9, 20, 14)}${oval(10, 25, 2)}${oval(22, 25, 2)}`],
    ["paper", `${box(6, 13, 20, 2.6)}${box(14, 12, 4, 5.5)}M6 23v-4l4 4zM26 23v-4l-4 4z`],
  ],
  // A metronome.
  teacher: [
    "#5fd0ff",
    ["paper", "M13 5.5h6L24 26H8z"],
    ["solid", "M9.3 20.5h13.4L24 26H8z"],
    ["line", "M16 21 25 7.5"],
    ["tint", oval(22.6, 11, 2.2)],
  ],
  // A megaphone.
  publicist: [
    "#ff7eb0",
    ["solid", `M9.5 18h4l1.5 8h-3.5z${box(5, 12, 6, 7)}`],
    ["paper", "M11 12 22 6v19l-11-6z"],
    ["line", "M25 11l2-1.5M25 15.5h2.5M25 20l2 1.5"],
  ],
  // A stage mask.
  understudy: [
    "#d3b0ff",
    ["paper", "M7.5 6.5q8.5 3.5 17 0V17a8.5 9.5 0 0 1-17 0z"],
    ["solid", "M10 15q2.2-4.5 4.5 0zM17.5 15q2.2-4.5 4.5 0zM11 18h10q-1 5-5 5t-5-5z"],
  ],
  // A diary with a date ticked.
  booker: [
    "#ffab4a",
    ["paper", box(7, 8, 18, 17.5)],
    [
      "solid",
      `${box(7, 8, 18, 4.5)}${box(10.5, 5, 2, 4)}${box(19.5, 5, 2, 4)}M10.5 19l1.8-1.8 2.5 2.5 5-5.5 1.9 1.7-6.8 7.4z`,
    ],
  ],
  // A ticket.
  promoter: [
    "#ffe066",
    ["paper", "M5 10h22v3.5a2.5 2.5 0 0 0 0 5V22H5v-3.5a2.5 2.5 0 0 0 0-5z", "rotate(-18 16 16)"],
    ["solid", star(16, 16.4, 5)],
  ],
  // Scales.
  lawyer: [
    "#c9d3e6",
    ["line", "M8.5 9.5h15M5 18l3.5-8.5L12 18M20 18l3.5-8.5L27 18"],
    ["solid", `${box(15, 6, 2, 19)}${box(11, 23.5, 10, 2.8)}${oval(16, 7, 2.2)}`],
    ["paper", "M4.7 18h7.6a3.8 3.2 0 0 1-7.6 0zM19.7 18h7.6a3.8 3.2 0 0 1-7.6 0z"],
  ],
  // A T-shirt.
  merch_seller: [
    "#62dd9b",
    ["paper", "M12 6.5 5 10.5l2.5 5L10 14.5V26h12V14.5l2.5 1 2.5-5-7-4q-4 4-8 0z"],
    ["solid", "M18 11.5 12.5 18h3L14.5 23l5-6.5h-3z"],
  ],
};

export function CrewPatch({ crew, label }: { crew: Role; label?: string }) {
  const [colour, ...layers] = PATCHES[crew];
  return (
    <svg
      class="patch"
      style={{ "--suit": colour }}
      viewBox="0 0 32 32"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect x=".5" y=".5" width="31" height="31" rx="6" fill={colour} />
      <rect
        x="2.5"
        y="2.5"
        width="27"
        height="27"
        rx="4"
        fill="none"
        stroke-width=".7"
        stroke-dasharray="2 1.4"
      />
      <ScreenPrint layers={layers} />
    </svg>
  );
}
