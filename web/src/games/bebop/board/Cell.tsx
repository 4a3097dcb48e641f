import type { Booking, Hex, Placed } from "../../../generated/bebop";
import { BADGES } from "../../../ui/graphics/Badge";
import { SvgBadge, SvgGlyph } from "../../../ui/graphics/SvgShapes";
import { classes, count, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { PIECES } from "../flights";
import { TILES } from "../text/tiles";
import { dieName, type Feature, familyAt, type Play, type Props, stageAt } from "../types";
import { hexagon, place, RADIUS, RING, touch } from "./hexes";
import { COLOURS, Cube, INK, INSTRUMENTS } from "./pieces";
import type { Spotlight } from "./spotlight";

const [FULL, FACE, INNER] = [hexagon(RADIUS), hexagon(RADIUS - 1.2), hexagon(RADIUS - 3)];

export function tokenOn(play: Play, hex: string) {
  const stage = stageAt(play, hex);
  return stage && play.view.stages[stage.id]?.[stage.spaces.indexOf(hex)];
}

/** All that a hex shows, in words. */
function hexLabel(play: Play, hex: Hex): string {
  const { id, kind } = hex;
  const placed = play.view.placed[id];
  if (placed) {
    const owner = placed.owner === play.view.seat ? "your" : `${nameOf(play, placed.owner)}’s`;
    if (!placed.die) return `${id}, ${owner} open seat, ${TILES[placed.tile].title}`;
    const family = familyAt(play, id);
    const company = family
      ? `family of ${family.hexes.length}${family.banner ? " with the banner" : ""}`
      : "alone";
    return `${id}, ${owner} ${dieName(placed.die)}, ${company}`;
  }
  const stage = stageAt(play, id);
  if (stage) {
    const outlook = play.preview.stages[stage.id];
    if (!outlook) return `${id}, stage ${stage.id}, has performed`;
    return `${id}, stage ${stage.id}, ${tokenOn(play, id)}, waits for ${count(outlook.waits_for.length, "die", "dice")}`;
  }
  const stages = Object.values(play.components.stages).filter(({ beside }) => beside.includes(id));
  const near = stages.length ? `, beside stage ${listOf(stages.map((each) => each.id))}` : "";
  const dice = Object.entries(play.view.placed).flatMap(([other, { die }]) => {
    const there = play.components.hexes[other];
    return die && there && touch(hex, there) ? [dieName(die)] : [];
  });
  const touching = dice.length ? `, touching ${listOf(dice)}` : "";
  return `${id}, empty${kind === "vip" ? " VIP hex" : ""}${near}${touching}`;
}

export function bookingLabel({ view }: Play, { gains, performances }: Booking): string {
  const stages = performances.length
    ? `, sets off stage ${listOf(performances.map(({ stage }) => stage))}`
    : "";
  return `would score ${gains[view.seat ?? 0]}${stages}`;
}

interface HexProps extends Props {
  hex: Hex;
  /** My special seat would use its power here. */
  lit: boolean;
  bootable: boolean;
  /** What my die would do here, in words. */
  booking?: string;
  chosen: boolean;
  draft?: Placed;
  /** The performance, if this is a space of its stage. */
  band?: Spotlight["band"];
  suggested?: boolean;
  /** The board's one stop for Tab. */
  cursor: boolean;
  fresh: boolean;
}

export function HexButton({
  play,
  hex,
  lit,
  bootable,
  booking,
  chosen,
  draft,
  band,
  suggested,
  cursor,
  fresh,
}: HexProps) {
  const token = band ? band.tokens[hex.id] : tokenOn(play, hex.id);
  const done = hex.kind === "stage" && !token && !band;
  const label = [
    hexLabel(play, hex),
    bootable ? "can be booted" : lit && "can be claimed",
    booking,
    fresh && "new",
  ];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
    <g
      class={classes(
        "hex",
        hex.kind,
        done && "done",
        lit && "lit",
        draft && "drafted",
        hex.id === band?.solo && "solo",
      )}
      data-hex={hex.id}
      data-suggested={suggested || undefined}
      transform={place(hex)}
      role="button"
      tabindex={cursor ? 0 : -1}
      aria-label={label.filter(Boolean).join(", ")}
      aria-pressed={chosen}
    >
      <Cell play={play} hex={hex} token={token} placed={draft ?? play.view.placed[hex.id]} />
      <path class="ring" d={RING} />
    </g>
  );
}

/** One hex, drawn about the origin. `placed` may be a draft's, and `token` a performance's. */
export function Cell({ play, hex, placed, token }: Props & { hex: Hex; placed?: Placed; token?: Feature }) {
  return (
    <>
      <path class="ground" d={hex.kind === "stage" ? FULL : FACE} />
      {placed ? (
        <Seat key={`${placed.owner} ${!placed.die}`} play={play} hex={hex} placed={placed} />
      ) : token ? (
        <>
          <g class="token-on-stage" data-piece={PIECES.token(hex.id)}>
            <circle class="disc" r="12.5" />
            <SvgGlyph path={INSTRUMENTS[token]} size={17} fill={INK} y={-1} />
          </g>
          {stageAt(play, hex.id)?.id === hex.id && (
            <g class="plate">
              <rect x="-9" y="7.5" width="18" height="10" rx="2" />
              <text y="15.8">{hex.id}</text>
            </g>
          )}
        </>
      ) : hex.kind === "stage" && stageAt(play, hex.id)?.id !== hex.id ? (
        <path class="played" d="m-6 0 4 4 8-8" />
      ) : (
        <text class="name" y="3.5">
          {hex.kind === "vip" ? "VIP" : hex.id}
        </text>
      )}
    </>
  );
}

function Seat({ play, hex, placed: { owner, tile, die } }: Props & { hex: Hex; placed: Placed }) {
  const badge = play.seats[owner]?.badge ?? "star";
  if (die) {
    return (
      <g class="piece seated">
        <path class="rug" d={FULL} style={{ "--colour": COLOURS[die.colour].fill }} />
        <g data-piece={PIECES.booked(hex.id)}>
          <g transform="translate(0 -3) scale(.63)">
            <Cube {...die} />
          </g>
        </g>
        <SvgBadge badge={badge} r={6.8} y={12} />
      </g>
    );
  }
  const { colour } = BADGES[badge];
  return (
    <g class="piece" data-piece={PIECES.seat(owner, hex.id)}>
      <path d={INNER} fill={INK} stroke={colour} stroke-width="2.6" stroke-linejoin="round" />
      <SvgGlyph path={TILES[tile].path} size={16} fill={colour} y={-4} />
      <SvgBadge badge={badge} r={6.8} y={12} />
    </g>
  );
}
