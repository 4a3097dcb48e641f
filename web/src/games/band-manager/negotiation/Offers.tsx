import type { Draft, Request, Share } from "../../../generated/band-manager";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { toast } from "../../../ui/overlays/Toast";
import { classes, count } from "../../../ui/text";
import { legal, nameOf } from "../../screens";
import { CardFace, cardLabel } from "../cards/Card";
import { suggests } from "../hint";
import { recentChanges } from "../recentChanges";
import {
  cardOf,
  type Play,
  type Props,
  seatsFrom,
  slotName,
  slotOf,
  type TourProps,
  thisNegotiation,
} from "../types";

interface OffersProps extends TourProps {
  /** The seat whose offer is shown on the grid. */
  looking: number | null;
  onLook: (seat: number | null) => void;
  onAsk: (seat: number) => void;
}

export function requestText(play: Play, { slot, column }: Request): string {
  return slot ? `a card for ${slotName(play, slot)}` : `the badge to go in ${column}`;
}

/** Every other player's answer to the manager, side by side. */
export function Offers(props: OffersProps) {
  const { play, tour } = props;
  const guests = seatsFrom(play, tour.manager).slice(1);
  return (
    <ul class="offers" aria-label="Offers">
      {guests.map((seat) => (
        <Answer key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}

const PARTINGS: Record<string, string> = {
  turned_down: "Turned down",
  kicked: "Kicked",
  declined: "Stays out",
  left: "Left",
};

function standing({ play, tour }: TourProps, seat: number): [string, string] {
  const member = tour.guests.includes(seat);
  if (tour.asked[seat]) return ["Asked", "waiting"];
  if (tour.offers[seat]) return [member ? "New offer" : "Offers", "offering"];
  if (tour.agreed.includes(seat)) return ["Agreed", "agreed"];
  if (member) return play.view.actors.includes(seat) ? ["To agree", "waiting"] : ["On tour", "member"];
  if (tour.unanswered.includes(seat)) return ["Thinking", "waiting"];
  const last = thisNegotiation(play).findLast(
    (event) => event.type in PARTINGS && "seat" in event && event.seat === seat,
  );
  return [PARTINGS[last?.type ?? "declined"] ?? "", "out"];
}

function Answer({ play, tour, seat, looking, onLook, onAsk }: OffersProps & { seat: number }) {
  const offer = tour.offers[seat];
  const prospect = play.preview.offers?.[seat];
  const member = tour.guests.includes(seat);
  const managing = play.view.seat === tour.manager;
  const cards = Object.values(tour.grid).filter((placed) => placed.seat === seat);
  const terms = offer ?? (member ? { cards, badge: tour.badges[seat] ?? null } : null);
  const admitted = play.preview.outlook?.shares.find((it) => it.seat === seat);
  const share = offer ? prospect?.outlook?.shares.find((it) => it.seat === seat) : admitted;
  const [status, tone] = standing({ play, tour }, seat);
  const request = tour.asked[seat];
  const mayAsk = legal(play.view, "ask_for_badge").some((action) => action.seat === seat);
  const fresh = offer && recentChanges(play).offers.has(seat);
  function look() {
    if (!offer) toast(`No offer from ${nameOf(play, seat)} is waiting to be tried on the grid.`);
    onLook(offer && looking !== seat ? seat : null);
  }
  return (
    <li class={classes("offer", tone, fresh && "fresh")} data-seat={seat}>
      <button
        type="button"
        class="terms"
        aria-pressed={offer ? looking === seat : undefined}
        data-place={`offer-${seat}`}
        onClick={look}
      >
        <span class="row">
          <PlayerName play={play} seat={seat} />
          <small class="status">{status}</small>
        </span>
        {terms && <Terms play={play} terms={terms} share={share} offered={!!offer} />}
        {offer && admitted && <small class="warning">Unless admitted: {count(admitted.picks, "pick")}</small>}
        {request && <small class={terms ? "unseen" : "muted"}>for {requestText(play, request)}</small>}
        {prospect?.obstacle && <small class={managing ? "unseen" : "warning"}>{prospect.obstacle}</small>}
      </button>
      {managing && (
        <div class="answers">
          {offer && prospect && (
            <Button
              kind="primary"
              suggested={suggests(play, ["admit"], seat)}
              whyNot={prospect.obstacle}
              onClick={() => play.send(...prospect.admit)}
            >
              Admit{" "}
              {prospect.obstacle ? (
                <small>why not?</small>
              ) : (
                prospect.admit.length > 1 && <small>displaces yours</small>
              )}
            </Button>
          )}
          <Button
            class="ask"
            suggested={suggests(play, ["ask_for_card", "ask_for_badge"], seat)}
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
              class="no"
              suggested={suggests(play, ["turn_down"], seat)}
              icon="close"
              label="Turn down"
              onClick={() => play.send({ type: "turn_down", seat, text: "" })}
            />
          ) : (
            member && (
              <Button
                class="no"
                suggested={suggests(play, ["kick"], seat)}
                onClick={() => play.send({ type: "kick", seat, text: "" })}
              >
                Kick
              </Button>
            )
          )}
        </div>
      )}
    </li>
  );
}

function Terms({
  play,
  terms,
  share,
  offered,
}: Props & { terms: Draft; share: Share | undefined; offered: boolean }) {
  const badge = terms.badge && slotOf(play, terms.badge);
  return (
    <span class="deal">
      <span class="brings">
        {terms.cards.map(({ card, slot }) => (
          <span
            key={card}
            class="card"
            role="img"
            aria-label={`${cardLabel(cardOf(play, card))}, for ${slotName(play, slot)}.`}
          >
            <CardFace card={cardOf(play, card)} piece={offered ? `offered-${card}` : undefined} />
          </span>
        ))}
        {terms.cards.length === 0 && <small class="muted">No card</small>}
      </span>
      <small>
        <span>
          {badge ? `Badge ${badge.column}${badge.level > 1 ? ` L${badge.level}` : ""}` : "No badge"}
        </span>{" "}
        {share && <b>{count(share.picks, "pick")}</b>}
      </small>
    </span>
  );
}
