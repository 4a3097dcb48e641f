import { legal } from "../../shell/play";
import { Button } from "../../ui/Button";
import { Glyph } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import { capital, classes } from "../../ui/text";
import { bookingLabel } from "./Cell";
import { type Draft, hexesFor, moveOf, mustReroll, type Plan, tapDie, whyNoClaim } from "./draft";
import { news } from "./news";
import { DieFace } from "./pieces";
import { TILES } from "./tiles";
import { type Action, alike, dieName, me, myDice, type Props, tilesOf } from "./types";

interface TrayProps extends Props {
  plan: Plan;
  onDraft: (draft: Draft) => void;
  send: (...actions: Action[]) => void;
}

/** My dice and seats, and the button that confirms. */
export function Tray(props: TrayProps) {
  const { play, plan, onDraft, send } = props;
  const { label, detail, actions, whyNot } = moveOf(play, plan);
  const taking = legal(play.view, "take_from_queue").length + legal(play.view, "take_from_bag").length > 0;
  const { face } = plan;
  return (
    <footer class="tray" data-forced={play.view.legal.length === 1}>
      {taking ? <Takes {...props} /> : plan.order ? <Orders {...props} /> : <Seats {...props} />}
      <div class="row">
        <Hand {...props} />
        {face && plan.booking && mustReroll(play) ? (
          <Button class="aside" onClick={() => send({ type: "reroll", ...face })}>
            Reroll
          </Button>
        ) : (
          <Button
            class={classes("aside", !plan.tile && !face && !plan.hex && !plan.look && "idle")}
            kind="quiet"
            icon="close"
            label="Clear my choice"
            onClick={() => onDraft({})}
          />
        )}
        <Button class="confirm" kind="primary" whyNot={whyNot} onClick={() => send(...actions)}>
          {label} {detail && <small>{detail}</small>}
        </Button>
      </div>
    </footer>
  );
}

function Hand({ play, plan, onDraft }: TrayProps) {
  const dice = myDice(play);
  const rerolling = plan.tile ? plan.hex !== undefined : mustReroll(play) && !plan.hex;
  const { myDie } = news(play);
  const newest = dice.findIndex((die) => dieName(die) === myDie);
  return (
    <section class="hand" aria-label="Your dice">
      {dice.map((die, place) => {
        const booking =
          !plan.tile && play.preview.bookings.find((each) => each.hex === plan.hex && alike(each.die, die));
        const name = rerolling ? `Reroll ${dieName(die)}` : capital(dieName(die));
        return (
          <button
            key={place}
            type="button"
            aria-label={booking ? `${name}, ${bookingLabel(play, booking)}` : name}
            aria-pressed={place === plan.die}
            onClick={() => onDraft(tapDie(plan, place))}
          >
            <DieFace key={dieName(die)} die={die} fresh={place === newest} />
            {rerolling && <span class="chip">↻</span>}
            {booking && (
              <span class="chip">
                +{booking.gains[play.view.seat ?? 0]}
                {booking.performances.length > 0 && "♪"}
              </span>
            )}
          </button>
        );
      })}
    </section>
  );
}

function Seats({ play, plan, onDraft }: TrayProps) {
  const blocked = play.view.legal.length > 0 && whyNoClaim(play);
  return (
    <section class="shelf" aria-label="Your seats">
      {tilesOf(play).map((tile) => {
        const { title, short, path, power } = TILES[tile];
        const left = me(play)?.supply[tile] ?? 0;
        const whyNot = left ? blocked && `${blocked} ${title}: ${power}` : `${title}: you have none left.`;
        const keep = plan.tile && plan.hex && hexesFor(play, tile).includes(plan.hex);
        const draft = plan.tile === tile ? {} : keep ? { tile, hex: plan.hex, die: plan.die } : { tile };
        return (
          <button
            key={tile}
            type="button"
            class={classes("tile", !left && "spent")}
            aria-label={`${title}, ${left} left`}
            aria-pressed={plan.tile === tile}
            aria-disabled={whyNot ? true : undefined}
            title={`${title}: ${power}`}
            onClick={() => (whyNot ? toast(whyNot) : onDraft(draft))}
          >
            <span>
              <Glyph path={path} />
              {(play.components.seats[tile] ?? 0) > 1 && <b>{left}</b>}
            </span>
            <small>{short}</small>
          </button>
        );
      })}
    </section>
  );
}

function Takes({ play, send }: TrayProps) {
  const [fromBag] = legal(play.view, "take_from_bag");
  return (
    <section class="shelf takes" aria-label="Booking queue">
      {play.view.queue.map((die, place) => (
        <button
          key={place}
          type="button"
          aria-label={`Take ${dieName(die)}`}
          onClick={() => send({ type: "take_from_queue", ...die })}
        >
          <DieFace die={die} />
        </button>
      ))}
      <Button whyNot={!fromBag && "The bag is empty."} onClick={() => fromBag && send(fromBag)}>
        Bag <small>{play.view.bag}</small>
      </Button>
    </section>
  );
}

function Orders({ play, plan, onDraft }: TrayProps) {
  return (
    <section class="shelf" aria-label="Running order">
      {play.preview.orders.map(({ stage, gains }) => (
        <Button key={stage} pressed={stage === plan.stage} onClick={() => onDraft({ stage })}>
          {stage} first <small>you get {gains[play.view.active]}</small>
        </Button>
      ))}
    </section>
  );
}
