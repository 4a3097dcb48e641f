import type { Booking, Performed } from "../../../generated/bebop";
import { capitalise, count } from "../../../ui/text";
import { legal, nameOf } from "../../screens";
import { buttonName } from "../hint";
import { outcome, ratingsOf } from "../text/points";
import { TILES, yourTile } from "../text/tiles";
import { dieName, openSeats, type Play, type Props, seatsLeft, type Tile } from "../types";
import { claims, instaBook, isWasted, type Plan, whyNoClaim } from "./draft";
import { whyPowerless } from "./SeatPicker";

type PlanProps = Props & { plan: Plan };

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
const MOST_NAMED = 5;
const oneOf = (hexes: string[]) =>
  OR.format(hexes.length > MOST_NAMED ? [...hexes.slice(0, MOST_NAMED - 1), "others"] : hexes);

/** The question that a draft asks. */
export function titleOf(play: Play, { step, action, tile, hex, face, booking }: Plan): string {
  if (booking) return `Book ${hex} for ${count(booking.gains[play.view.seat ?? 0] ?? 0, "point")}?`;
  if (step === "book") return face ? `Where does ${dieName(face)} go?` : `Which die goes on ${hex}?`;
  if (!tile) return action ? `${buttonName(action)}?` : "";
  if (!hex) return `Where does ${yourTile(tile)} go?`;
  return `Claim ${hex} with ${tile === "basic" ? "a basic seat" : yourTile(tile)}?`;
}

/** What I can do now or, once I have picked something, all that it would do. */
export function Explanation({ play, plan }: PlanProps) {
  const { step, tile, hex, face, booking, order, take } = plan;
  if (tile) return <Claiming play={play} tile={tile} hex={hex} lit={plan.lit} />;
  if (booking) return <Booked play={play} booking={booking} />;
  if (order) {
    return (
      <>
        <p>These stages share an instrument, which pays less each time.</p>
        <Stages play={play} performances={order.performances} />
      </>
    );
  }
  if (step === "take") {
    if (take === "bag")
      return <p>You get one of its {count(play.view.bag, "die", "dice")} at random, rolled.</p>;
    if (take !== undefined) return <p>It keeps the instrument that it shows.</p>;
    return <p class="lead">Pick a die from the queue{play.view.bag > 0 && ", or draw from the bag"}.</p>;
  }
  if (step === "reroll") {
    return (
      <>
        {face ? (
          <p>It keeps its colour, and may show another instrument.</p>
        ) : (
          <p class="lead">You may reroll one die, to change its instrument. Tap it, or keep them all.</p>
        )}
        {hex ? (
          <p>Next you book a die on {hex}. Each shows the points that it would score now.</p>
        ) : claimsAgain(play) ? (
          <p>Your second seat comes next.</p>
        ) : (
          <Nearby play={play} hex={play.view.latest ?? ""} />
        )}
      </>
    );
  }
  if (face)
    return (
      <p>
        {plan.options.length
          ? "Pick one of your open seats."
          : "You have no open seat for it. Claim one first."}
      </p>
    );
  if (hex) {
    return (
      <>
        <p class={instaBook(play) && "lead"}>
          Tap one of your dice. Each shows the points that it would score on {hex}.
        </p>
        <Nearby play={play} hex={hex} />
      </>
    );
  }
  return <p class="lead">{opening(play)}</p>;
}

function opening(play: Play): string {
  const { view } = play;
  const inspect = "Tap any die or stage to see how it stands.";
  if (!view.legal.length) {
    const [open, left] = [openSeats(play, view.seat).length, seatsLeft(play, view.seat)];
    if (view.seat === null || view.ending) return inspect;
    return `You have ${open ? count(open, "open seat") : "no open seat"}, and ${left || "none"} left to place. ${inspect}`;
  }
  if (!claims(play).length) return `${whyNoClaim(play)} Tap one of your dice.`;
  const boot = play.preview.powers.boot?.length ? " You can boot the seats marked in red." : "";
  if (view.phase === "second_claim") return `Tap an empty hex for your second seat.${boot}`;
  return legal(view, "book").length
    ? `Tap an empty hex to claim it, or one of your dice to book it.${boot}`
    : `Tap an empty hex to claim it. On a later turn you book a die there.${boot}`;
}

function Claiming({ play, tile, hex, lit }: Props & { tile: Tile; hex?: string; lit: string[] }) {
  const { power, wasted, marked } = TILES[tile];
  const powerless = whyPowerless(play, tile);
  if (!hex) {
    return (
      <>
        <p>{power}</p>
        <p class={powerless && "caution"}>
          {powerless ?? (lit.length ? `Tap ${marked}: ${oneOf(lit)}.` : "Tap an empty hex.")}
        </p>
      </>
    );
  }
  const rival = play.view.placed[hex];
  return (
    <>
      {isWasted(play, tile, hex) ? (
        <p class="caution">
          <b>This spends {yourTile(tile)} without its power.</b> {powerless ?? `${wasted} ${oneOf(lit)}.`}
        </p>
      ) : rival ? (
        <p>
          <b>
            This boots {nameOf(play, rival.owner)} off {hex}.
          </b>{" "}
          They get their seat back, to place again.
        </p>
      ) : (
        tile !== "basic" && <p>{power}</p>
      )}
      <Nearby play={play} hex={hex} />
    </>
  );
}

/** What the stages beside a hex would pay, and how soon. `booked` counts my die as on it. */
export function Nearby({ play, hex, booked }: Props & { hex: string; booked?: boolean }) {
  const stages = Object.values(play.components.stages).flatMap(({ id, beside }) => {
    const outlook = play.preview.stages[id];
    return outlook && beside.includes(hex) ? [{ id, ...outlook }] : [];
  });
  if (!stages.length) return <p>{hex} is not beside a stage that is still to play.</p>;
  return stages.map(({ id, features, waits_for }) => {
    const left = waits_for.filter((each) => !booked || each !== hex).length;
    return (
      <p key={id}>
        <b>Stage {id}</b> plays after {count(left, "more die", "more dice")}
        {booked ? "." : `, and pays ${ratingsOf(features)}.`}
      </p>
    );
  });
}

function Stages({ play, performances }: Props & { performances: Performed[] }) {
  return performances.map((performed, place) => (
    <p key={performed.stage} data-stage={performed.stage}>
      <b>
        {place ? "Then stage" : "Stage"} {performed.stage} plays.
      </b>{" "}
      {outcome(play, performed)}
    </p>
  ));
}

function Booked({ play, booking }: Props & { booking: Booking }) {
  const { hex, die, family, points, banner, performances } = booking;
  return (
    <>
      <p>
        {family.length ? (
          <>
            <b>
              {capitalise(die.colour)} family of {family.length}.
            </b>{" "}
            You get {points}, as {count(points, "die in it shows", "dice in it show")} {die.face}.
            {banner && ` It takes the ${die.colour} banner.`}
          </>
        ) : (
          <>
            <b>No family points,</b> as no {die.colour} die touches {hex}.
          </>
        )}
      </p>
      {performances.length ? (
        <Stages play={play} performances={performances} />
      ) : (
        <Nearby play={play} hex={hex} booked />
      )}
      {booking.asks_order && <p>You choose their order next. This one pays you most.</p>}
    </>
  );
}

/** Whether the seat just placed is a Double Claim, with room for its second. */
function claimsAgain(play: Play): boolean {
  const { placed, latest, active } = play.view;
  const room = seatsLeft(play, active) > 0 && openSeats(play, active).length < play.components.open_seats;
  return placed[latest ?? ""]?.tile === "double_claim" && room;
}
