import type { ComponentChildren } from "preact";
import type { Family } from "../../../generated/bebop";
import { Button } from "../../../ui/controls/Button";
import { Scroller } from "../../../ui/controls/Scroller";
import { capitalise, count, listOf } from "../../../ui/text";
import { nameOf } from "../../screens";
import { BannerScores, StageScores } from "../scoring/Scores";
import { TILES } from "../text/tiles";
import { dieName, familyAt, type Play, type Props, performancesIn, stageAt } from "../types";
import { Nearby } from "./Explanation";

type Details = [title: string, body: ComponentChildren];

/** How the family, stage or seat that I have tapped stands. */
export function HexDetails({
  play,
  hex,
  marked,
  onClose,
}: Props & { hex: string; marked: boolean; onClose: () => void }) {
  const [title, body] = detailsOf(play, hex);
  return (
    <section class="looking" aria-live="polite" data-part="details">
      <header class="row">
        <h2 class="grow">{title}</h2>
        <Button kind="quiet" icon="close" suggested={marked} onClick={onClose}>
          Close
        </Button>
      </header>
      <Scroller label="Details" class="words">
        <div>{body}</div>
      </Scroller>
    </section>
  );
}

function detailsOf(play: Play, hex: string): Details {
  const [placed, family, stage] = [play.view.placed[hex], familyAt(play, hex), stageAt(play, hex)];
  if (family) return ofFamily(play, family);
  if (stage && !placed) return ofStage(play, stage.id);
  const vip = play.components.hexes[hex]?.kind === "vip";
  const whose = placed && (placed.owner === play.view.seat ? "your" : `${nameOf(play, placed.owner)}’s`);
  const [title, text] = placed?.die
    ? [
        `A lone die on ${hex}`,
        `It is ${whose} ${dieName(placed.die)}. A second ${placed.die.colour} die beside it would make a family.`,
      ]
    : placed
      ? [`${TILES[placed.tile].title} on ${hex}`, `It is ${whose} open seat: no die is booked on it yet.`]
      : vip
        ? [`VIP hex ${hex}`, "Only a VIP seat can take it, and no stage waits for it."]
        : [`Hex ${hex}`, "Nobody has claimed it yet."];
  return [
    title,
    <>
      <p>{text}</p>
      <Nearby play={play} hex={hex} />
    </>,
  ];
}

function ofFamily(play: Play, { colour, hexes, faces, banner }: Family): Details {
  const majority = banner && play.preview.majorities.find((each) => each.colour === colour);
  const shown = play.components.features.flatMap((it) => (faces[it] ? [`${faces[it]} ${it}`] : []));
  return [
    `${capitalise(colour)} family of ${hexes.length}`,
    majority ? (
      <>
        <p>
          It has the {colour} banner, {play.view.ending ? "and paid this." : "and would pay this at the end."}
        </p>
        <BannerScores play={play} features={majority.features} />
      </>
    ) : (
      <p>
        It shows {listOf(shown)}. The {colour} banner is with another family, of{" "}
        {play.view.banners[colour]?.length}.
      </p>
    ),
  ];
}

function ofStage(play: Play, stage: string): Details {
  const outlook = play.preview.stages[stage];
  if (!outlook) {
    const past = performancesIn(play).find((each) => each.stage === stage);
    return [`Stage ${stage} has played`, past && <StageScores play={play} features={past.features} />];
  }
  const { listeners, waits_for, features } = outlook;
  const waits = play.view.ending
    ? "It never played, so it paid nothing."
    : waits_for.length
      ? `It waits for ${waits_for.length > 1 ? "dice" : "a die"} on ${listOf(waits_for)}. As things stand:`
      : "It is ready to play:";
  return [
    `Stage ${stage}: ${count(listeners.length, "listener")}`,
    <>
      <p>{waits}</p>
      {!play.view.ending && <StageScores play={play} features={features} outlook />}
    </>,
  ];
}
