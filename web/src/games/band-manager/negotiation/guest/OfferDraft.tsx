import type { Deal, TourView } from "../../../../generated/band-manager";
import { Button } from "../../../../ui/controls/Button";
import { DraftMode } from "../../../../ui/controls/DraftMode";
import { toast } from "../../../../ui/overlays/Toast";
import { legal } from "../../../screens";
import { nextStep, suggests } from "../../marks";
import { Layout } from "../../table/Layout";
import { TourGrid } from "../../table/TourGrid";
import { DealInWords } from "../../text/terms";
import { type Action, type Arrangement, cardsOf, type Play, type SeatProps, slotOf } from "../../types";
import { BADGE, usePlacing } from "../usePlacing";
import { Competition, OFFERING } from "./ReadyOffers";

/** The table, with my draft in place of my own cards and badge. */
function withDraft({ grid, badges, draft }: TourView, me: number): Arrangement {
  const cards = [...Object.values(grid).filter(({ seat }) => seat !== me), ...draft.cards];
  const others = Object.entries(badges).filter(([seat, slot]) => Number(seat) !== me && slot !== draft.badge);
  return {
    grid: Object.fromEntries(cards.map((placed) => [placed.slot, placed])),
    badges: Object.fromEntries(draft.badge ? [...others, [me, draft.badge]] : others),
  };
}

/** Until it is placed or taken off on purpose, the badge goes on my card, which saves two taps. */
function withBadge(play: Play, { draft, grid }: TourView, card: string, slot: string): Action[] {
  const staying = draft.cards.filter((placed) => placed.card !== card).map((placed) => placed.slot);
  const onCard = draft.badge !== null && (draft.badge in grid || [slot, ...staying].includes(draft.badge));
  const takesBadge = (id: string) => slotOf(play, id).column !== "fan";
  const cleared = play.components.badge_optional && draft.badge === null && staying.some(takesBadge);
  const coached =
    play.suggested && !play.suggested.some((it) => it.type === "draft_badge" && it.slot === slot);
  const badge: Action[] =
    onCard || cleared || coached || !takesBadge(slot) ? [] : [{ type: "draft_badge", slot }];
  return [{ type: "draft_card", card, slot }, ...badge];
}

interface OfferDraftProps extends SeatProps {
  held?: string;
  onOffer: (deal: Deal, move: Action[]) => void;
  onCancel: () => void;
}

/** An offer of my own making. The server keeps it for me alone, and works out its figures. */
export function OfferDraft({ play, tour, me, held, onOffer, onCancel }: OfferDraftProps) {
  const { draft } = tour;
  const prospect = play.preview.draft;
  const [offer] = legal(play.view, "make_offer");
  const placed = Object.fromEntries(draft.cards.map(({ card, slot }) => [card, slot]));
  const own = [...play.view.hand, ...cardsOf(tour, me).map(({ card }) => card)];
  const placing = usePlacing(play, {
    me,
    cards: own.filter((card) => !placed[card]),
    placed,
    initial: held,
    onSlot(held, slot) {
      if (held === BADGE) play.send({ type: "draft_badge", slot });
      else if (held) play.send(...withBadge(play, tour, held, slot));
      else if (Object.values(placed).includes(slot)) play.send({ type: "undraft_card", slot });
      else toast("Tap a card in your hand, or your badge, and then a slot.");
    },
  });
  const { badge } = draft;
  return (
    <DraftMode
      title="Draft your offer"
      class="mode"
      data-band="draft"
      data-part="draft"
      suggestCancel={nextStep(play) && !suggests(play, OFFERING)}
      onCancel={onCancel}
    >
      <Layout
        play={play}
        grid={
          <TourGrid
            play={play}
            draft={{ ...withDraft(tour, me), missing: play.preview.outlook?.missing }}
            offers={Object.values(tour.offers).filter(({ seat }) => seat !== me)}
            taps={placing.taps}
          />
        }
        hand={placing.hand}
        actions={
          <>
            {badge && play.components.badge_optional && (
              <Button onClick={() => play.send({ type: "draft_badge", slot: badge }).then(placing.putDown)}>
                Go without a badge
              </Button>
            )}
            <Button
              kind="primary"
              suggested={suggests(play, ["make_offer"])}
              whyNot={!offer && (play.preview.why_not ?? "This table cannot be played.")}
              onClick={() => offer && prospect && onOffer(prospect.deal, [offer])}
            >
              Make offer
            </Button>
          </>
        }
      >
        <p class="explainer" data-part="terms">
          {prospect ? (
            <>
              <DealInWords play={play} mine deal={prospect.deal} />
              <Competition play={play} deal={prospect.deal} displaces={prospect.admit.length > 1} />
              {prospect.obstacle && (
                <span class="warning"> It cannot be admitted yet. {prospect.obstacle}</span>
              )}
            </>
          ) : (
            "Tap a card, then a slot. You keep the card under your badge, and a badge further left picks sooner. Only you see this draft."
          )}
        </p>
      </Layout>
    </DraftMode>
  );
}
