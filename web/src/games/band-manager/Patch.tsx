import type { Role } from "./types";

/** Each crew member's cloth, and the line embroidered on it. Square, since the players' badges are round. */
const PATCHES: Record<Role, [colour: string, path: string]> = {
  // A flight case on castors.
  roadie: ["#b7e35a", "M9 12h14v9H9zM13.5 12V9.5h5V12M9 16h14M12 23.5h.1M20 23.5h.1"],
  // A metronome.
  teacher: ["#5fd0ff", "M14 8h4l4 15H10zM11.3 19h9.4M16 19l6.5-9"],
  // A megaphone.
  publicist: ["#ff7eb0", "M8 14h4l8-4.5v13L12 18H8zM11.5 18l1.2 5M23 13.5q2 2.5 0 5"],
  // A stage mask.
  understudy: [
    "#d3b0ff",
    "M9.5 9.5q6.5 2.5 13 0V17a6.5 7 0 0 1-13 0zM12.5 14.5h1.2M18.3 14.5h1.2M13.2 18.5q2.8 3 5.6 0",
  ],
  // A diary with a date ticked.
  booker: ["#ffab4a", "M9 10.5h14V23H9zM12.5 8v4M19.5 8v4M12.5 17l2.7 2.7 4.5-5"],
  // A ticket.
  promoter: ["#ffe066", "M7.5 11h17v3a2 2 0 0 0 0 4v3h-17v-3a2 2 0 0 0 0-4zM13 14.3h6M13 17.7h4"],
  // Scales.
  lawyer: ["#f6ecd4", "M16 8v15M12.5 23h7M10 11h12M10 11l-3 6.5q3 2 6 0zM22 11l-3 6.5q3 2 6 0z"],
  // A T-shirt.
  merch_seller: ["#62dd9b", "M13 9l-5.5 3 2 4 2.5-1v8.5h8V15l2.5 1 2-4L19 9q-3 3-6 0z"],
};

export function Patch({ crew, label }: { crew: Role; label?: string }) {
  const [colour, path] = PATCHES[crew];
  return (
    <svg class="patch" viewBox="0 0 32 32" role="img" aria-label={label} aria-hidden={!label}>
      <rect width="32" height="32" rx="5" fill={colour} stroke="none" />
      <rect
        x="2.5"
        y="2.5"
        width="27"
        height="27"
        rx="3"
        stroke-width=".8"
        stroke-dasharray="2 1.4"
        opacity=".6"
      />
      <path
        d={path}
        transform="matrix(1.12 0 0 1.12 -1.92 -1.92)"
        stroke-width="1.9"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
