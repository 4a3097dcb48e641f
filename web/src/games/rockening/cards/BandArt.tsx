import { oval, times } from "../../../ui/graphics/paths";
import { DAY_GLO, INK, seededPicker } from "./artwork";
import { Musician } from "./Musician";

const spoke = (n: number) =>
  `${60 + 120 * Math.cos((n * Math.PI) / 12)} ${45 + 120 * Math.sin((n * Math.PI) / 12)}`;

const RAYS = times(12, (n) => `M60 45L${spoke(2 * n)}L${spoke(2 * n + 1)}z`);
const RINGS = times(8, (n) => oval(60, 36, 10 + n * 10));
const CHECKS = times(
  48,
  (n) => `M${(n % 6) * 24 + (Math.floor(n / 6) % 2) * 12 - 12} ${Math.floor(n / 6) * 12}h12v12h-12z`,
);
const WAVES = times(
  5,
  (n) => `M0 ${n * 18}${"q10-9 20 0t20 0".repeat(3)}v9${"q-10 9-20 0t-20 0".repeat(3)}z`,
);
const BOLTS = times(5, (n) => `M${n * 27 + 8} -2l-14 38h11l-9 46 26-56h-12l14-28z`);
const HILLS = `${oval(98, 16, 11)}M0 80V42L22 14l20 26 16-16 26 26 14-12 22 18v24z`;
const LEVELS = times(12, (n) => `M${n * 10 + 1} 80V${6 + ((n * 37) % 41)}h8V80z`);
const SPOTS = times(15, (n) => oval((n * 47) % 124, (n * 29) % 80, 4 + (n % 3) * 2));
const BEAMS = "M10 0h8l44 80H14zM102 0h8l-4 80H66z";

const SCENES: [RegExp, string[]][] = [
  [/metal|doom|goth|punk|noise|grunge|emo/i, [BOLTS, RAYS]],
  [/ska|wave|garage|math/i, [CHECKS]],
  [/folk|country|grass|roots|skiffle/i, [HILLS]],
  [/surf|shanty|reggae|dub|ambient|dream/i, [WAVES]],
  [/electro|synth|chip|dance|hop/i, [LEVELS, CHECKS]],
  [/psych|prog|jam|funk|disco/i, [RINGS, WAVES]],
  [/jazz|blues|soul|lounge|swing|classical/i, [BEAMS, RINGS]],
];

export const colourOf = (name: string) => seededPicker(`${name} ink`)(DAY_GLO);

interface Props {
  name: string;
  genres: string[];
  players: { name: string; role: string }[];
}

/** A band's picture: its genre sets the scene, its name the inks, and each member holds their instrument. */
export function BandArt({ name, genres, players }: Props) {
  const choose = seededPicker([name, ...genres].join());
  const scenes = SCENES.find(([words]) => words.test(genres[0] ?? ""))?.[1];
  const ground = colourOf(name);
  const shown = players.slice(0, 6).reverse();
  const scale = [1.45, 1.25, 1.08, 0.95, 0.85, 0.78][shown.length - 1] ?? 1;
  const gap = Math.min(44, 104 / shown.length);
  return (
    <svg viewBox="0 0 120 80" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="120" height="80" fill={ground} />
      <path
        d={choose(scenes ?? [RAYS, SPOTS, RINGS, BEAMS])}
        fill={choose([INK, "#fff", choose(DAY_GLO.filter((colour) => colour !== ground))])}
        fill-rule="evenodd"
        opacity=".8"
      />
      {shown.map((player, n) => {
        // From the right, so that no guitar's neck goes behind a neighbour.
        const x = 60 - (n - (shown.length - 1) / 2) * gap;
        const y = 80 - scale * choose([44, 46, 48, 51]) + Math.max(0, scale - 1) * 36;
        return (
          <g key={n} transform={`translate(${x} ${y}) rotate(${choose([-7, -3, 0, 3, 7])}) scale(${scale})`}>
            <Musician {...player} />
          </g>
        );
      })}
    </svg>
  );
}
