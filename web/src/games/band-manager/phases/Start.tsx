import { useState } from "preact/hooks";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { useTapGuard } from "../../../ui/hooks/useTapGuard";
import { classes } from "../../../ui/text";
import { legal, nameOf } from "../../screens";
import { useDraft } from "../../useDraft";
import { CardButton } from "../cards/Card";
import { Hand, HandAtAGlance } from "../cards/Hand";
import { stepIf, suggests } from "../marks";
import { Layout } from "../table/Layout";
import { StageScene } from "../table/StageScene";
import { cardOf, type Props } from "../types";

export function Backstory({ play }: Props) {
  const [suggestion, setSuggestion] = useDraft(play, "story idea", 0);
  const [typed, setTyped] = useDraft<string | null>(play, "story", null);
  const { stories } = play.preview;
  const text = typed ?? stories[suggestion % stories.length] ?? "";
  const telling = legal(play.view, "tell").length > 0;
  function another() {
    setTyped(undefined);
    setSuggestion(suggestion + 1);
  }
  return (
    <Layout
      play={play}
      scenery={<Hopefuls play={play} />}
      hand={<Hand play={play} />}
      actions={
        telling && (
          <>
            <Button onClick={() => play.send({ type: "tell", text: "" })}>I’ll say it aloud</Button>
            <Button onClick={another}>Another idea</Button>
            <Button
              kind="primary"
              suggested={suggests(play, ["tell"])}
              onClick={() => play.send({ type: "tell", text })}
            >
              Tell it
            </Button>
          </>
        )
      }
    >
      {telling && (
        <label class="panel stack" data-part="story">
          <span class="tape">How did you get into music?</span>
          <textarea
            rows={4}
            maxLength={280}
            dir="auto"
            value={text}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <Stories play={play} />
    </Layout>
  );
}

export function Vote({ play }: Props) {
  return (
    <Layout play={play} scenery={<Hopefuls play={play} />} hand={<HandAtAGlance play={play} />}>
      <p class="explainer">The best story goes first.</p>
      <Stories play={play} />
    </Layout>
  );
}

function Stories({ play }: Props) {
  const { players, vote, seat: me, phase } = play.view;
  const guard = useTapGuard(phase);
  return (
    <ul class={classes("stories", guard)} data-part="stories">
      {players.map(({ story, shown }, seat) => {
        const ballot = legal(play.view, "vote").find((action) => action.seat === seat);
        if (seat === me && story === null) return null;
        return (
          <li key={play.seats[seat]?.badge} class="panel row">
            <div class="grow">
              <p class="row">
                <PlayerName play={play} seat={seat} />
                <small class="muted clip">{shown.map((id) => cardOf(play, id).title).join(" + ")}</small>
              </p>
              <p dir="auto" class={story ? "" : "muted"}>
                {story === null ? "Still thinking…" : story || "Told aloud."}
              </p>
            </div>
            {phase === "vote" && ballot && (
              <Button
                kind="primary"
                suggested={suggests(play, ["vote"], { seat })}
                label={`Vote for ${nameOf(play, seat)}`}
                onClick={() => play.send(ballot)}
              >
                Vote
              </Button>
            )}
            {vote === seat && <span class="pill yours">Your vote</span>}
          </li>
        );
      })}
    </ul>
  );
}

export function TradeIn({ play }: Props) {
  const [picked, setPicked] = useState<string | null>(null);
  const passion = picked ?? play.view.hand[0] ?? "";
  const coachs = stepIf(play, ["trade_in"]);
  const trades = legal(play.view, "trade_in").filter(({ card }) => card === passion);
  const [keep] = legal(play.view, "keep_passion");
  const cards = Object.values(play.components.cards);
  const taken = play.view.players.flatMap((player) => player.shown);
  return (
    <Layout
      play={play}
      scenery={<Hopefuls play={play} />}
      hand={
        keep ? (
          <Hand
            play={play}
            chosen={[passion]}
            suggested={coachs?.card === passion ? undefined : coachs?.card}
            stamp={(id) => (id === passion ? "Trade" : undefined)}
            onCard={setPicked}
          />
        ) : (
          <Hand play={play} />
        )
      }
      actions={
        keep && (
          <Button
            kind="primary"
            class="wide"
            suggested={suggests(play, ["keep_passion"])}
            onClick={() => play.send(keep)}
          >
            Keep my passion cards
          </Button>
        )
      }
    >
      <section class="panel stack">
        <h2 class="tape">Quick game</h2>
        <p>
          {keep
            ? `Tap a card to take it in place of “${cardOf(play, passion).title}”. A strong card pays more, but a passion card fits any suit.`
            : "Each player in turn may swap a passion card for a strong career card."}
        </p>
        <div class="pot trades" data-part="trades">
          {trades.map((trade) => {
            const card = cards.find(
              (c) => c.kind === trade.suit && c.value === trade.value && !taken.includes(c.id),
            );
            return (
              card && (
                <CardButton
                  key={card.id}
                  play={play}
                  id={card.id}
                  suggested={suggests(play, ["trade_in"], trade)}
                  onClick={() => play.send(trade)}
                />
              )
            );
          })}
        </div>
      </section>
    </Layout>
  );
}

/** Everybody gets on the stage once they have told their story. */
function Hopefuls({ play }: Props) {
  const { players, phase } = play.view;
  const band = players.flatMap(({ story }, seat) => (story === null && phase === "backstory" ? [] : [seat]));
  return <StageScene play={play} band={band} level={1} />;
}
