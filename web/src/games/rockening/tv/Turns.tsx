import type { ComponentChildren } from "preact";
import type { DeadlineCalled, PlayoffBegan } from "../../../generated/rockening";
import { SeatBadge } from "../../../table/PlayerName";
import { Fit } from "../../../tv/Fit";
import { count } from "../../../ui/text";
import { nameOf, namesOf } from "../../screens";
import { Card, CardBack } from "../cards/Card";
import { CutOutHeadline } from "../table/parts";
import { deadlineLine, TURNS } from "../text/describe";
import { whyFirst } from "../turn/Opening";
import type { Props } from "../types";
import { Theme } from "./Frame";

const MOST_CARDS = 7;

export function Opening({ play }: Props) {
  const { first, players } = play.view;
  const card = players[first]?.flipped.at(-1);
  return (
    <div class="tv-opening">
      <Fit most={130}>
        <small>Build the best band for the theme</small> <Theme play={play} />
      </Fit>
      {card && (
        <div class="tv-held-up">
          <Card card={card} />
        </div>
      )}
      <Fit most={64}>
        <h2>
          <CutOutHeadline text={`${nameOf(play, first)} goes first`} />
        </h2>
        <small>{whyFirst(play)}</small>
      </Fit>
    </div>
  );
}

/** Whose turn it is, and their hand: face up where the whole table has seen a card go in. */
export function Turn({ play }: Props) {
  const { active, players, stage, trade_only } = play.view;
  const { held = [], hand_size = 0 } = players[active] ?? {};
  const cards = Array.from({ length: Math.min(hand_size, MOST_CARDS) }, (_, n) => held[n]);
  return (
    <div key={active} class="tv-centre tv-turn">
      <h2 class="clip">
        <SeatBadge play={play} seat={active} /> {nameOf(play, active)}’s{" "}
        {trade_only ? "turn to trade" : TURNS[stage]}
      </h2>
      <div class="tv-hand" data-place={`hand-${active}`}>
        {cards.map((card, n) => (card ? <Card key={card.id} card={card} /> : <CardBack key={n} />))}
      </div>
      <p>
        {count(hand_size, "card")} in hand{held.length > 0 && ". Everybody has seen those that are face up."}
      </p>
    </div>
  );
}

export function Announcement({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="tv-centre tv-announcement">
      <h2 class="tv-stamp">{title}</h2>
      <Fit most={64}>{children}</Fit>
    </div>
  );
}

export const Deadline = ({ play, call }: Props & { call: DeadlineCalled }) => (
  <Announcement title="Deadline!">{deadlineLine(call, play)}</Announcement>
);

export const Playoff = ({ play, playoff }: Props & { playoff: PlayoffBegan }) => (
  <Announcement title="Playoff!">
    {namesOf(play, playoff.seats)} each take another turn, and pitch again.
  </Announcement>
);

export const Cut = ({ play }: Props) => (
  <Announcement title="The cut">
    Every hand comes down to {count(play.view.options.band_size, "card")}.
  </Announcement>
);
