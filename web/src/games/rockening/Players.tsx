import { useEffect, useRef, useState } from "preact/hooks";
import { nameOf } from "../../shell/play";
import { Who } from "../../shell/Who";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { capital, classes, count } from "../../ui/text";
import { news } from "./news";
import { Cards } from "./parts";
import type { Play, Props } from "./types";

function status({ view }: Play, seat: number): string {
  const { phase, auction, actors, contenders } = view;
  const waitedFor = actors.includes(seat);
  if (phase === "over") return view.winners.includes(seat) ? "winner" : "";
  if (phase === "vote") return waitedFor ? "voting" : "voted";
  if (phase === "trim" || phase === "line_up") {
    return waitedFor ? "to do" : contenders.includes(seat) ? "ready" : "out";
  }
  if (auction) {
    if (seat === auction.seller) return "selling";
    return waitedFor ? "to bid" : auction.passed.includes(seat) ? "passed" : "has bid";
  }
  if (seat === view.active) return "playing";
  if (view.stage === "open") return "";
  return view.to_play.includes(seat) ? "1 more" : contenders.includes(seat) ? "done" : "out";
}

/** Everybody, in the order of play from left to right. */
export function Players({ play }: Props) {
  const { players, first, active, phase } = play.view;
  const [opened, setOpened] = useState<number | null>(null);
  const strip = useRef<HTMLOListElement>(null);
  const inTurn = ["turn", "auction", "discard"].includes(phase);
  const fresh = news(play).seats;

  useEffect(() => {
    const [list, item] = [strip.current, strip.current?.querySelector<HTMLElement>(".active")];
    if (list && item) list.scrollLeft = item.offsetLeft - (list.clientWidth - item.clientWidth) / 2;
  }, [active]);

  return (
    <>
      <ol
        class={classes("players", players.length > 6 && "many")}
        aria-label="Players, in order of play"
        ref={strip}
      >
        {players.map((_, place) => {
          const seat = (first - place + players.length) % players.length;
          return (
            <li key={seat} class={classes(inTurn && seat === active && "active", fresh.has(seat) && "fresh")}>
              <button type="button" onClick={() => setOpened(seat)}>
                <Who play={play} seat={seat} />
                <span class="row">
                  <span>
                    <Icon name="cards" label="Cards in hand" /> {players[seat]?.hand_size}
                  </span>
                  <i class="clip">{status(play, seat)}</i>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      {opened !== null && (
        <Sheet title={capital(nameOf(play, opened))} onClose={() => setOpened(null)}>
          <Holdings play={play} seat={opened} />
        </Sheet>
      )}
    </>
  );
}

export function KnownHand({ play, seat }: Props & { seat: number }) {
  const { held = [], hand_size = 0 } = play.view.players[seat] ?? {};
  const cards = seat === play.view.seat ? play.view.hand : held;
  return <Cards cards={cards} hidden={hand_size - cards.length} />;
}

function Holdings({ play, seat }: Props & { seat: number }) {
  const { view } = play;
  const { deck_size = 0, discard_count = 0, maybe_held = [], flipped = [] } = view.players[seat] ?? {};
  const mine = seat === view.seat;
  const piles = {
    "Seen before a discard, so perhaps still in hand": mine ? [] : maybe_held,
    "Still to draw, in no order": mine ? view.deck : [],
    Discarded: mine ? view.discards : [],
    "Sitting out since the opening draw": flipped,
  };
  return (
    <>
      <p class="muted">
        {count(deck_size, "card")} in the deck, {discard_count} discarded
      </p>
      <h3>In hand</h3>
      <KnownHand play={play} seat={seat} />
      {Object.entries(piles).map(
        ([title, cards]) =>
          cards.length > 0 && (
            <section key={title} class="stack">
              <h3>{title}</h3>
              <Cards cards={cards} />
            </section>
          ),
      )}
    </>
  );
}
