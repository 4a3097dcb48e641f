import type { Draft, Request, Share } from "../../generated/band-manager";
import { legal } from "../../shell/play";
import { Who } from "../../shell/Who";
import { Button } from "../../ui/Button";
import { classes, count } from "../../ui/text";
import { Chip } from "./Card";
import { news } from "./news";
import { cardOf, type Play, type Props, slotName, slotOf, type TourProps } from "./types";

interface OffersProps extends TourProps {
  /** The seat whose offer is shown on the grid. */
  looking: number | null;
  onLook: (seat: number | null) => void;
  onAsk: (seat: number) => void;
}

export function wish(play: Play, { slot, column }: Request): string {
  return slot ? `a card for ${slotName(play, slot)}` : `the badge to go in ${column}`;
}

/** Every other player's answer to the manager, side by side. */
export function Offers(props: OffersProps) {
  const { play, tour } = props;
  const players = play.seats.length;
  const guests = Array.from({ length: players - 1 }, (_, step) => (tour.manager + 1 + step) % players);
  return (
    <ul class="offers" aria-label="Offers">
      {guests.map((seat) => (
        <Answer key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}

function standing({ play, tour }: TourProps, seat: number): [string, string] {
  const member = tour.guests.includes(seat);
  if (tour.asked[seat]) return ["Asked", "waiting"];
  if (tour.offers[seat]) return [member ? "New offer" : "Offers", "offering"];
  if (tour.agreed.includes(seat)) return ["Agreed", "agreed"];
  if (member) return play.view.actors.includes(seat) ? ["To agree", "waiting"] : ["On tour", "member"];
  if (tour.unanswered.includes(seat)) return ["Thinking", "waiting"];
  const last = play.events.findLast(
    (event) =>
      ["turned_down", "kicked", "declined", "left"].includes(event.type) &&
      "seat" in event &&
      event.seat === seat,
  );
  return [
    last?.type === "turned_down" ? "Turned down" : last?.type === "kicked" ? "Kicked" : "Stays out",
    "out",
  ];
}

function Answer({ play, tour, seat, looking, onLook, onAsk }: OffersProps & { seat: number }) {
  const offer = tour.offers[seat];
  const prospect = play.preview.offers?.[seat];
  const member = tour.guests.includes(seat);
  const cards = Object.values(tour.grid).filter((placed) => placed.seat === seat);
  const terms = offer ?? (member ? { cards, badge: tour.badges[seat] ?? null } : null);
  const share = (offer ? prospect?.outlook : play.preview.outlook)?.shares.find((it) => it.seat === seat);
  const [status, tone] = standing({ play, tour }, seat);
  const request = tour.asked[seat];
  const mayAsk = legal(play.view, "ask_for_badge").some((action) => action.seat === seat);
  return (
    <li class={classes("offer", tone, offer && news(play).offers.has(seat) && "fresh")} data-seat={seat}>
      <button
        type="button"
        class="terms"
        aria-pressed={offer ? looking === seat : undefined}
        onClick={() => onLook(offer && looking !== seat ? seat : null)}
      >
        <span class="row">
          <span class="grow row">
            <Who play={play} seat={seat} />
          </span>
          <small class="status">{status}</small>
        </span>
        {terms && <Terms play={play} terms={terms} share={share} />}
        {request && <small class="muted">Asked for {wish(play, request)}</small>}
        {prospect?.obstacle && <small class="warning">{prospect.obstacle}</small>}
      </button>
      {play.view.seat === tour.manager && (
        <div class="row answers">
          {offer && prospect && (
            <Button
              kind="primary"
              class="grow"
              whyNot={prospect.obstacle}
              onClick={() => play.send(...prospect.admit)}
            >
              Admit {prospect.admit.length > 1 && <small>displaces yours</small>}
            </Button>
          )}
          <Button
            class={offer ? "" : "grow"}
            whyNot={
              !mayAsk &&
              (request
                ? "They have yet to answer your last request."
                : "No more requests in this negotiation.")
            }
            onClick={() => onAsk(seat)}
          >
            Ask
          </Button>
          {offer ? (
            <Button
              icon="close"
              label="Turn down"
              onClick={() => play.send({ type: "turn_down", seat, text: "" })}
            />
          ) : (
            member && <Button onClick={() => play.send({ type: "kick", seat, text: "" })}>Kick</Button>
          )}
        </div>
      )}
    </li>
  );
}

function Terms({ play, terms, share }: Props & { terms: Draft; share: Share | undefined }) {
  return (
    <>
      <span>
        {terms.cards.map(({ card, slot }) => (
          <Chip
            key={card}
            play={play}
            id={card}
            note={`${cardOf(play, card).kind === slotOf(play, slot).column ? "" : slotOf(play, slot).column} L${slotOf(play, slot).level}`}
          />
        ))}
        {terms.cards.length === 0 && <small class="muted">Brings no card</small>}
      </span>
      <small>
        {terms.badge
          ? `Badge ${slotOf(play, terms.badge).column} L${slotOf(play, terms.badge).level}`
          : "No badge"}
        {share && ` · ${count(share.picks, "pick")}`}
      </small>
    </>
  );
}
