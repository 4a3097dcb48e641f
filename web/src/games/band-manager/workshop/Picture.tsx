import { count } from "../../../ui/text";
import { CLOTH } from "../table/Cloth";
import { SUITS } from "../types";
import { PAYS_WORDS, type Pays } from "./edition";

const INKS: Record<Pays, string> = { fan: "#ffe066", career: "#a9c1ff", null: "#3a3140" };

/** The shirt in small: round slots pay fans, and square ones career cards. */
export function Picture({
  picture: { grid, fans_to_win },
}: {
  picture: { grid: Pays[][]; fans_to_win: number };
}) {
  const step = Math.min(18, 80 / grid.length);
  const rows = grid.map(
    (row, index) =>
      `Level ${grid.length - index}: ${row.map((pays, column) => `${SUITS[column]} pays ${PAYS_WORDS[pays]}`).join(", ")}`,
  );
  return (
    <figure>
      <svg viewBox="-1 -1 102 102" role="img" aria-label={rows.join(". ")}>
        <path d={CLOTH} fill="#131016" stroke="#7d6c86" />
        {grid.flatMap((row, index) =>
          row.map((pays, column) => (
            <rect
              key={`${index} ${column}`}
              x={15 + 18 * column}
              y={94 - step * (grid.length - index)}
              width="16"
              height={step - 2}
              rx={pays === "fan" ? 8 : 1}
              fill={INKS[pays]}
            />
          )),
        )}
      </svg>
      <figcaption>Round slots pay fans. {count(fans_to_win, "fan")} win.</figcaption>
    </figure>
  );
}
