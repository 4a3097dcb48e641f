import { Button } from "../../../ui/controls/Button";
import { RovingToolbar } from "../../../ui/controls/RovingToolbar";
import { dropSecondTap } from "../../../ui/focus";
import { Glyph } from "../../../ui/graphics/Icon";
import { SeenLegend, SeenMark } from "../../../ui/graphics/SeenMark";
import { toast } from "../../../ui/overlays/Toast";
import { capitalise, classes } from "../../../ui/text";
import { legal } from "../../screens";
import { bookingLabel } from "../board/Cell";
import { Bag, DieFace } from "../board/pieces";
import { TILES } from "../board/tiles";
import { PIECES } from "../flights";
import { suggestedDraft } from "../hint";
import { RIVAL_KNOWS } from "../memory";
import { recentChanges } from "../recentChanges";
import { type Action, alike, dieName, me, myDice, type Props, tilesOf } from "../types";
import { type Draft, hexesFor, moveOf, mustReroll, type Plan, tapDie, whyNoClaim } from "./draft";

interface TrayProps extends Props {
  plan: Plan;
  onDraft: (draft: Draft) => void;
  send: (...actions: Action[]) => void;
}

/** My dice and seats, and the button that confirms. */
export function Tray(props: TrayProps) {
  const { play, plan, onDraft, send } = props;
  const { label, detail, actions, whyNot } = moveOf(play, plan);
  const taking = [...play.view.legal, ...(play.suggested?.slice(0, 1) ?? [])].some(({ type }) =>
    type.startsWith("take_from"),
  );
  const { face } = plan;
  return (
    <footer class="tray" data-forced={play.view.legal.length === 1} onClickCapture={dropSecondTap}>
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
        <Button
          class="confirm"
          kind="primary"
          suggested={play.suggested?.every(({ type }) => type === "keep_dice")}
          whyNot={whyNot}
          onClick={() => send(...actions)}
        >
          {label} {detail && <small>{detail}</small>}
        </Button>
      </div>
      {play.components.secret_dice && play.view.options.memory_aids && (
        <SeenLegend>marks a die that your rival saw you take</SeenLegend>
      )}
    </footer>
  );
}

function Hand({ play, plan, onDraft }: TrayProps) {
  const dice = myDice(play);
  const rerolling = plan.tile ? plan.hex !== undefined : mustReroll(play) && !plan.hex;
  const { myDie, rerolled } = recentChanges(play);
  const newest = dice.findIndex((die) => dieName(die) === myDie);
  return (
    <RovingToolbar class="hand" label="Your dice">
      {dice.map((die, place) => {
        const booking =
          !plan.tile && play.preview.bookings.find((each) => each.hex === plan.hex && alike(each.die, die));
        const name = rerolling ? `Reroll ${dieName(die)}` : capitalise(dieName(die));
        const known = RIVAL_KNOWS[play.preview.rival_knows[place] ?? "nothing"];
        return (
          <button
            key={place}
            type="button"
            aria-label={[name, booking && bookingLabel(play, booking), known].filter(Boolean).join(", ")}
            aria-pressed={place === plan.die}
            data-suggested={place === suggestedDraft(play)?.die || undefined}
            data-place={place === dice.length - 1 ? "my-dice" : undefined}
            onClick={() => onDraft(tapDie(plan, place))}
          >
            <DieFace
              key={dieName(die)}
              die={die}
              fresh={place === newest}
              rolled={place === newest && rerolled.get(play.view.seat ?? -1) === myDie}
              piece={PIECES.held(play.view.seat, die)}
            />
            {known && <SeenMark />}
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
    </RovingToolbar>
  );
}

function Seats({ play, plan, onDraft }: TrayProps) {
  const blocked = play.view.legal.length > 0 && whyNoClaim(play);
  return (
    <RovingToolbar class="shelf" label="Your seats">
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
            aria-pressed={plan.tile === tile}
            data-suggested={tile === suggestedDraft(play)?.tile || undefined}
            aria-disabled={whyNot ? true : undefined}
            title={`${title}: ${power}`}
            onClick={() => (whyNot ? toast(whyNot) : onDraft(draft))}
          >
            <span class="unseen">{`${title}, ${left} left`}</span>
            <span aria-hidden="true">
              <Glyph path={path} />
              {(play.components.seats[tile] ?? 0) > 1 && <b>{left}</b>}
            </span>
            <small aria-hidden="true">{short}</small>
          </button>
        );
      })}
    </RovingToolbar>
  );
}

function Takes({ play, send }: TrayProps) {
  const [fromBag] = legal(play.view, "take_from_bag");
  return (
    <RovingToolbar class="shelf takes" label="Booking queue">
      {play.view.queue.map((die, place) => (
        <button
          key={place}
          type="button"
          aria-label={`Take ${dieName(die)}`}
          data-suggested={
            play.suggested?.some((it) => it.type === "take_from_queue" && alike(it, die)) || undefined
          }
          onClick={() => send({ type: "take_from_queue", ...die })}
        >
          <DieFace die={die} piece={PIECES.queued(die)} />
        </button>
      ))}
      <Button
        suggested={play.suggested?.some(({ type }) => type === "take_from_bag")}
        whyNot={!fromBag && "The bag is empty."}
        onClick={() => fromBag && send(fromBag)}
      >
        <Bag /> <small>Bag {play.view.bag}</small>
      </Button>
    </RovingToolbar>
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
