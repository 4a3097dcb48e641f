import { area, bounds } from "../board/hexes";
import { type Painted, readMap } from "./map";

export const REGION_INKS: Record<number, string> = { 2: "#9fd37c", 3: "#7cc4e8", 4: "#d3b0ff" };

export const inkOf = ({ kind, players }: Painted) =>
  kind === "stage" ? "#7a4420" : kind === "vip" ? "#ffd23f" : REGION_INKS[players];

export function Picture({ picture }: { picture: { boards: { title: string; map: string }[] } }) {
  return picture.boards.map(({ title, map }, place) => {
    const hexes = readMap(map);
    const { x, y, width, height } = bounds(hexes);
    return (
      <figure key={place}>
        <svg
          viewBox={`${x} ${y} ${width} ${height}`}
          role="img"
          aria-label={`A board of ${hexes.length} hexes`}
        >
          {[...new Set(hexes.map(inkOf))].map((ink) => (
            <path
              key={ink}
              d={area(hexes.filter((hex) => inkOf(hex) === ink))}
              fill={ink}
              stroke="#12142b"
              stroke-width="2"
            />
          ))}
        </svg>
        <figcaption>
          <bdi>{title}</bdi>
        </figcaption>
      </figure>
    );
  });
}
