import type { ComponentChildren } from "preact";
import type { Booking, Family, Performed } from "../../../generated/bebop";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { Tip } from "../../../ui/overlays/Tip";
import { capitalise, count, listOf } from "../../../ui/text";
import { isWaitedFor, legal, nameOf } from "../../screens";
import { bookingLabel } from "../board/Cell";
import { Banner, DieFace, Token } from "../board/pieces";
import { TILES } from "../board/tiles";
import { Banners, FestivalStrip } from "../scoring/Festival";
import { Gains, Scores } from "../scoring/Scores";
import { dieName, familyAt, openSeats, type Play, type Props, performancesIn, stageAt } from "../types";
import { mustReroll, type Plan, whyNoClaim } from "./draft";

function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <section class="blurb always-light" aria-label="Details" aria-live="polite" tabindex={0}>
      <header>
        <h3>{title}</h3>
        {aside && <span>{aside}</span>}
      </header>
      {children}
    </section>
  );
}

interface InfoPanelProps extends Props {
  plan: Plan;
  /** Whether the ratings, queue and banners have a place of their own. */
  roomy: boolean;
  onLook: (hex: string) => void;
  onHex: (hex: string) => void;
}

/** Explains what I am looking at, or else what I am about to do. */
export function InfoPanel({ play, plan, roomy, onLook, onHex }: InfoPanelProps) {
  const { look, tile, hex, face, booking, order } = plan;
  if (look) return <HexDetails play={play} hex={look} />;
  if (order) {
    return (
      <Card
        title={`${order.stage} first`}
        aside={
          <>
            In all <Gains play={play} points={order.gains} />
          </>
        }
      >
        <StageScoring play={play} performances={order.performances} />
      </Card>
    );
  }
  if (tile) {
    const rival = play.view.placed[hex ?? ""];
    const next = !hex
      ? (whyNoClaim(play) ?? "Tap a lit hex.")
      : face
        ? `Your ${dieName(face)} will be rerolled.`
        : tile === "insta_book"
          ? "You can reroll a die before you book it."
          : "Tap a die if you want to reroll it.";
    return (
      <Card
        title={TILES[tile].title}
        aside={rival ? `Boots ${nameOf(play, rival.owner)} off ${hex}` : hex && besideStages(play, hex)}
      >
        <p>
          {TILES[tile].power} <b>{next}</b>
        </p>
        {hex && <Nearby play={play} hex={hex} />}
      </Card>
    );
  }
  if (booking) return <Booked play={play} booking={booking} />;
  if (face && plan.options.length) {
    return (
      <Card title={dieName(face)} aside="Which seat? ♪ sets off a stage">
        <div class="shelf">
          {plan.options.map((option) => (
            <Button key={option.hex} onClick={() => onHex(option.hex)}>
              {option.hex}
              <span class="unseen"> {bookingLabel(play, option)}</span>{" "}
              <b aria-hidden="true">
                +{option.gains[play.view.seat ?? 0]}
                {option.performances.length > 0 && "♪"}
              </b>
            </Button>
          ))}
        </div>
      </Card>
    );
  }
  if (face) {
    const text = mustReroll(play)
      ? "A reroll keeps its colour, and may change its instrument."
      : "You have no open seat for it. Claim one first.";
    return (
      <Card title={dieName(face)}>
        <p>{text}</p>
      </Card>
    );
  }
  if (hex) {
    return (
      <Card title={`Your seat on ${hex}`} aside={besideStages(play, hex)}>
        <p>Each of your dice shows what it would score here. Tap one.</p>
        <Nearby play={play} hex={hex} />
      </Card>
    );
  }
  return (
    <div class="blurb idle">
      {!roomy && <FestivalStrip play={play} />}
      <Advice play={play} />
      {roomy ? (
        <p class="nudge">Tap any die or stage to see how it stands.</p>
      ) : (
        <Banners play={play} onLook={onLook} />
      )}
    </div>
  );
}

function Advice({ play }: Props) {
  const { view } = play;
  if (!view.legal.length || !isWaitedFor(view)) return null;
  const [id, text] =
    view.phase === "take"
      ? ["take", "Take a colour that touches your open seats, or that a big family has."]
      : !openSeats(play, view.seat).length
        ? ["claim", "Tap an empty hex. The best lie beside two stages, or dice of your colours."]
        : legal(view, "book").length && !performancesIn(play).length
          ? ["book", "Tap one of your dice to see what it would score. Nothing counts until you confirm."]
          : ["tokens", "Tokens score at the end, in each banner family where you lead their instrument."];
  return <Tip id={`bebop-${id}`}>{text}</Tip>;
}

const stagesBeside = ({ components, preview }: Play, hex: string) =>
  Object.values(components.stages).flatMap(({ id, beside }) =>
    preview.stages[id] && beside.includes(hex) ? [id] : [],
  );

function besideStages(play: Play, hex: string): string {
  const stages = stagesBeside(play, hex);
  return stages.length ? `Beside stage ${listOf(stages)}` : "Beside no waiting stage";
}

/** What the stages beside a hex would pay, and how soon. */
function Nearby({ play, hex }: Props & { hex: string }) {
  return (
    <p class="nearby">
      {stagesBeside(play, hex).map((stage) => (
        <span key={stage}>
          <b>{stage}</b>
          {play.preview.stages[stage]?.features.map(({ feature, rating }) => (
            <span key={feature}>
              <Token feature={feature} />
              {rating}
            </span>
          ))}
          <small>{play.preview.stages[stage]?.waits_for.length} to go</small>
        </span>
      ))}
    </p>
  );
}

function StageScoring({ play, performances }: Props & { performances: Performed[] }) {
  return performances.map(({ stage, features }) => (
    <div key={stage} class="bill">
      <b>
        <small>Stage</small> {stage}
      </b>
      <Scores play={play} features={features} />
    </div>
  ));
}

function Booked({ play, booking }: Props & { booking: Booking }) {
  const { hex, die, family, points, banner, performances, gains } = booking;
  const staged = performances.length > 0;
  const rivals = gains.map((gain, seat) => (seat === play.view.seat ? 0 : gain));
  const flag = banner && (
    <>
      {" "}
      <Banner colour={die.colour} /> {!staged && "It takes the banner."}
    </>
  );
  return (
    <Card
      title={`You would score ${gains[play.view.seat ?? 0]}`}
      aside={
        staged ? (
          <>
            Family +{points}
            {flag}
            {performances.length > 1 && (
              <>
                , {performances.length} stages <Gains play={play} points={rivals} />
              </>
            )}
          </>
        ) : (
          besideStages(play, hex)
        )
      }
    >
      {staged ? (
        <StageScoring play={play} performances={performances} />
      ) : family.length ? (
        <p>
          It makes a family of {family.length}, in which {count(points, "die shows", "dice show")} {die.face}.
          {flag}
        </p>
      ) : (
        <p>No {die.colour} die touches this seat, and a lone die scores nothing.</p>
      )}
      {!staged && <Nearby play={play} hex={hex} />}
      {booking.asks_order && <p>You will choose their order. This one pays you most.</p>}
    </Card>
  );
}

function HexDetails({ play, hex }: Props & { hex: string }) {
  const placed = play.view.placed[hex];
  const family = familyAt(play, hex);
  if (family) return <FamilyCard play={play} family={family} />;
  if (placed) {
    const { die, tile, owner } = placed;
    return (
      <Card
        title={die ? `A lone die on ${hex}` : `${TILES[tile].title} on ${hex}`}
        aside={<PlayerName play={play} seat={owner} />}
      >
        {die ? (
          <p>
            <DieFace die={die} /> A second {die.colour} die beside it would make a family.
          </p>
        ) : (
          <p>It is open: no die is booked on it yet. {besideStages(play, hex)}.</p>
        )}
      </Card>
    );
  }
  const stage = stageAt(play, hex);
  if (stage) return <StageCard play={play} stage={stage.id} />;
  const vip = play.components.hexes[hex]?.kind === "vip";
  return (
    <Card title={`${vip ? "VIP hex" : "Hex"} ${hex}`} aside={besideStages(play, hex)}>
      <p>{vip ? "Only a VIP seat can take it, and no stage waits for it." : "Nobody has claimed it yet."}</p>
      <Nearby play={play} hex={hex} />
    </Card>
  );
}

function FamilyCard({ play, family: { colour, hexes, faces, banner } }: Props & { family: Family }) {
  const majority = banner && play.preview.majorities.find((each) => each.colour === colour);
  const title = `${capitalise(colour)} family of ${hexes.length}`;
  if (majority) {
    return (
      <Card
        title={title}
        aside={
          <>
            <Banner colour={colour} />{" "}
            {play.view.ending ? "Paid a point a token" : "Leaders will score their tokens"}
          </>
        }
      >
        <Scores play={play} features={majority.features} />
      </Card>
    );
  }
  return (
    <Card title={title}>
      <p class="row">
        {play.components.features.map((feature) => (
          <b key={feature}>
            <Token feature={feature} /> ×{faces[feature]}
          </b>
        ))}
      </p>
      <p>The banner is with another family, of {play.view.banners[colour]?.length}.</p>
    </Card>
  );
}

function StageCard({ play, stage }: Props & { stage: string }) {
  const outlook = play.preview.stages[stage];
  if (!outlook) {
    const past = performancesIn(play).find((each) => each.stage === stage);
    return (
      <Card title={`Stage ${stage}`} aside="It has performed.">
        {past && <Scores play={play} features={past.features} />}
      </Card>
    );
  }
  const { listeners, waits_for, features } = outlook;
  const waits = play.view.ending
    ? "Never performed"
    : waits_for.length
      ? `Waits for ${waits_for.join(" ")}`
      : "Ready to perform";
  return (
    <Card title={`Stage ${stage}`} aside={`${count(listeners.length, "listener")}. ${waits}`}>
      <Scores play={play} features={features} />
    </Card>
  );
}
