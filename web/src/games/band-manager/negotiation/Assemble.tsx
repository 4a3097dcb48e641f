import { useLayoutEffect, useState } from "preact/hooks";
import { SeatBadge } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { byKeyboard, focusOn } from "../../../ui/focus";
import { Tip } from "../../../ui/overlays/Tip";
import { toast } from "../../../ui/overlays/Toast";
import { classes, markerClass } from "../../../ui/text";
import { legal, nameOf } from "../../screens";
import { suggests } from "../hint";
import { PhaseLayout } from "../table/PhaseLayout";
import { StageScene } from "../table/StageScene";
import {
  draftHasLiftedBadge,
  goingWithoutBadge,
  type Play,
  type Props,
  slotOf,
  type TourProps,
} from "../types";
import { Consent } from "./Consent";
import { DeclineReasons } from "./DeclineReasons";
import { NoBadge } from "./NoBadge";
import { Offers, requestText } from "./Offers";
import { RequestSheet } from "./RequestSheet";
import { TourPreview } from "./TourPreview";
import { BADGE, tapSlot, targets } from "./taps";

/** Moves the focus from a picked-up card to the lowest slot that fits, and back. Escape drops the card. */
function useKeyboardFocus(held: string | null, putDown: () => void): void {
  useLayoutEffect(() => {
    if (!held || !byKeyboard()) return;
    const fits = [...document.querySelectorAll<HTMLElement>("button.slot.lit")].reverse();
    const wanted = held === BADGE ? ":has(.face)" : ":not(:has(.face))";
    (fits.find((slot) => slot.matches(wanted)) ?? fits[0])?.focus();
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && putDown();
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      if (document.activeElement?.matches(".slot")) focusOn(".hand [tabindex='0']");
    };
  }, [held]);
}

/** The negotiation, for the manager, the guests and spectators. */
export function Assemble({ play, tour }: TourProps) {
  const [picked, setPicked] = useState<string | null>(null);
  const [looking, setLooking] = useState<number | null>(null);
  const [asking, setAsking] = useState<number | string | null>(null);
  const [band, setBand] = useState<string | null>(null);
  const { view, preview } = play;
  const [setOut] = legal(view, "set_out");
  const me = view.seat;
  const managing = me === tour.manager;
  const member = me !== null && tour.guests.includes(me);
  const held = picked === BADGE || (picked && view.hand.includes(picked)) ? picked : null;
  const pickUp = (thing: string) => setPicked(held === thing ? null : thing);
  useKeyboardFocus(held, () => setPicked(null));

  // A move made with a button puts down what I had picked up.
  const puttingDown: Play = {
    ...play,
    send(...move) {
      setPicked(null);
      return play.send(...move);
    },
  };

  function onSlot(slot: string) {
    if (me === null) return;
    const move = tapSlot(play, tour, held, slot);
    setLooking(null);
    if (held && targets(play, held).includes(slot)) setPicked(null);
    if (move.length) play.send(...move);
    else if (managing && !tour.grid[slot]) setAsking(slot);
    else toast("Tap a card in your hand, or your badge, then a slot.");
  }

  // The grid and its figures can show terms that are not admitted: an offer, or my own draft.
  const looked = looking === null ? undefined : tour.offers[looking];
  const pending = me !== null && !managing && (legal(view, "make_offer").length > 0 || me in tour.offers);
  const mine = me !== null && (pending || (!member && tour.draft.cards.length > 0));
  const badge = draftHasLiftedBadge(play) ? null : tour.draft.badge;
  const ghost = looked ?? (mine ? { ...tour.draft, badge, seat: me } : undefined);
  // Agree accepts the grid without my badge, so the figures must not count one that is only drafted.
  const unbadged = goingWithoutBadge(play) && tour.draft.badge !== null && !preview.outlook?.missing.length;
  const supposed = looked ? preview.offers?.[looked.seat] : pending && !unbadged ? preview.draft : null;
  const figures = supposed?.outlook ?? preview.outlook;
  const whose = looked && looked.seat !== me ? nameOf(play, looked.seat) : "you";
  const drafted = (card: string) => tour.draft.cards.find((placed) => placed.card === card)?.slot;

  return (
    <PhaseLayout
      play={play}
      grid={{ onSlot, ghost, lit: held ? targets(play, held) : undefined }}
      hand={{
        chosen: held ? [held] : [],
        onCard: pickUp,
        drafted: mine && !looked ? tour.draft.cards.map(({ card }) => card) : [],
        stamp(card) {
          const slot = drafted(card);
          return slot && `${slotOf(play, slot).column} L${slotOf(play, slot).level}`;
        },
        first: me !== null && (
          <button
            type="button"
            class="pin"
            aria-label="Your badge"
            data-suggested={suggests(play, ["place_badge", "draft_badge", "lift_badge"])}
            aria-pressed={held === BADGE}
            onClick={() => pickUp(BADGE)}
          >
            <SeatBadge play={play} seat={me} />
            <small>Badge</small>
          </button>
        ),
      }}
      tip={
        managing ? (
          <Tip id="bm-manage">Tap a card, then a slot. Tap an offer to try it on the grid.</Tip>
        ) : (
          <Tip id="bm-guest">You keep the card under your badge. Badges further left pick sooner.</Tip>
        )
      }
      besideGrid={
        <>
          {member && <Consent play={play} tour={tour} />}
          {me !== null && !managing && <NoBadge play={puttingDown} tour={tour} holding={held === BADGE} />}
          {setOut && (
            <label class={classes("row band-name", markerClass(band ?? setOut.text))}>
              Band name
              <input
                class="grow"
                type="text"
                dir="auto"
                maxLength={40}
                value={band ?? setOut.text}
                onInput={(event) => setBand(event.currentTarget.value)}
              />
            </label>
          )}
          {figures && (
            <TourPreview
              play={play}
              figures={figures}
              supposing={supposed?.outlook ? `With ${whose}` : undefined}
            />
          )}
        </>
      }
      scenery={
        <StageScene play={play} band={[tour.manager, ...tour.guests]} level={preview.outlook?.level ?? 1} />
      }
      actions={
        managing ? (
          <ManagerButtons play={puttingDown} band={band} />
        ) : (
          <GuestButtons play={puttingDown} member={member} />
        )
      }
    >
      {me !== null && <Request play={play} tour={tour} me={me} />}
      <Offers play={puttingDown} tour={tour} looking={looking} onLook={setLooking} onAsk={setAsking} />
      {!looked && supposed?.obstacle && legal(view, "make_offer").length > 0 && (
        <p class="small warning">Your draft cannot be admitted yet. {supposed.obstacle}</p>
      )}
      <DeclineReasons play={play} tour={tour} />
      {asking !== null && <RequestSheet play={play} about={asking} onClose={() => setAsking(null)} />}
    </PhaseLayout>
  );
}

function Request({ play, tour, me }: TourProps & { me: number }) {
  const request = tour.asked[me];
  const [no] = [...legal(play.view, "refuse"), ...legal(play.view, "decline")];
  if (!request || !no) return null;
  return (
    <div class="call row always-light">
      <SeatBadge play={play} seat={tour.manager} />
      <p class="grow">
        <b>
          {nameOf(play, tour.manager)} asks for {requestText(play, request)}.
        </b>{" "}
        {request.text && <q dir="auto">{request.text}</q>}
      </p>
      <Button suggested={suggests(play, ["refuse"])} onClick={() => play.send(no)}>
        Say no
      </Button>
    </div>
  );
}

function Suggest({ play, children }: Props & { children: string }) {
  const { suggestion } = play.preview;
  return (
    <Button
      whyNot={!suggestion && "There is nothing better to suggest just now."}
      onClick={async () => suggestion && (await play.send(...suggestion.move)) && toast(suggestion.reason)}
    >
      {children}
    </Button>
  );
}

function ManagerButtons({ play, band }: Props & { band: string | null }) {
  const [setOut] = legal(play.view, "set_out");
  return (
    <>
      <Button suggested={suggests(play, ["give_up"])} onClick={() => play.send({ type: "give_up" })}>
        Give up <small>and practise</small>
      </Button>
      <Suggest play={play}>Suggest a tour</Suggest>
      <Button
        kind="primary"
        suggested={suggests(play, ["set_out"])}
        whyNot={play.preview.why_not}
        onClick={() => setOut && play.send({ ...setOut, text: band ?? setOut.text })}
      >
        Set out
      </Button>
    </>
  );
}

function GuestButtons({ play, member }: Props & { member: boolean }) {
  const { view, preview } = play;
  const [offer] = legal(view, "make_offer");
  const [agree] = legal(view, "agree");
  const [withdraw] = legal(view, "withdraw");
  const [out] = [...legal(view, "leave"), ...legal(view, "decline")];
  const offered = view.seat !== null && view.seat in (view.tour?.offers ?? {});
  const agreed = view.tour?.agreed.some((seat) => seat === view.seat);
  const badged = play.components.badge_optional ? "a guest" : "every member";
  const offerButton = (
    <Button
      kind={member ? undefined : "primary"}
      suggested={suggests(play, ["make_offer"])}
      whyNot={!offer && (preview.why_not ?? "You have no actions left in this negotiation.")}
      onClick={() => offer && play.send(offer)}
    >
      {draftHasLiftedBadge(play) ? "Ask for badge back" : member || offered ? "Change offer" : "Make offer"}{" "}
      {offer && view.tour?.draft.badge === null && <small>with no badge</small>}
    </Button>
  );
  return (
    <>
      <Button
        suggested={suggests(play, ["leave", "decline"])}
        whyNot={!out && "You are staying out. You can still make an offer."}
        onClick={() => out && play.send(out)}
      >
        {member ? "Leave" : offered ? "Withdraw" : "Stay out"}
      </Button>
      {member && offer ? (
        offerButton
      ) : withdraw ? (
        <Button suggested={suggests(play, ["withdraw"])} onClick={() => play.send(withdraw)}>
          Withdraw change
        </Button>
      ) : (
        <Suggest play={play}>Suggest an offer</Suggest>
      )}
      {member ? (
        <Button
          kind="primary"
          suggested={suggests(play, ["agree"])}
          whyNot={
            !agree &&
            (agreed
              ? "You have agreed to this grid."
              : `You can agree once every row is full and ${badged} has a badge.`)
          }
          onClick={() => agree && play.send(agree)}
        >
          {agreed ? "Agreed" : "Agree"}{" "}
          {(agree || agreed) && goingWithoutBadge(play) && <small>with no badge</small>}
        </Button>
      ) : (
        offerButton
      )}
    </>
  );
}
