import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PlayerName } from "../../../table/PlayerName";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toast } from "../../../ui/overlays/Toast";
import { count } from "../../../ui/text";
import { isWaitedFor, legal } from "../../screens";
import { CardChips, SuitIcon } from "../cards/Card";
import { CrewCard, CrewName } from "../cards/Crew";
import { suggests } from "../marks";
import { Layout } from "../table/Layout";
import { crewOf, type Props, type Role, seatsFrom } from "../types";

/** The Entourage draft: the first crew member, then additions. */
export function Draft({ play }: Props) {
  const [adding, setAdding] = useState<Role | number | null>(null);
  const { view, preview } = play;
  const [pass] = legal(view, "pass");
  const values = [...new Set(legal(view, "add_fans").map(({ value }) => value))];
  const { suggestion } = preview;

  function onCrew(crew: Role) {
    const hire = legal(view, "hire").find((action) => action.crew === crew);
    if (hire) play.send(hire);
    else if (pass) setAdding(crew);
    else toast("It is not your turn in the draft.");
  }

  return (
    <Layout
      play={play}
      actions={
        suggestion && (
          <>
            <Button onClick={async () => (await play.send(...suggestion.move)) && toast(suggestion.reason)}>
              Choose for me
            </Button>
            {pass && (
              <Button kind="primary" suggested={suggests(play, ["pass"])} onClick={() => play.send(pass)}>
                Pass <small>keep what I have</small>
              </Button>
            )}
          </>
        )
      }
    >
      <section class="pool" aria-label="The pool" data-part="pool">
        <h2 class="tape">{pass ? "Add one, and offer a swap" : "For hire"}</h2>
        {pass && (
          <p class="explainer">
            <b>You have</b> <Belongings play={play} seat={view.active} />. Whoever you offer the swap to may
            take it all, with the addition.
          </p>
        )}
        {values.length > 0 && (
          <div class="row wrap fan-values">
            {values.map((value) => (
              <Button
                key={value}
                class="grow"
                suggested={suggests(play, ["add_fans"], { value })}
                onClick={() => setAdding(value)}
              >
                <SuitIcon kind="fan" /> {count(value, "fan")}
              </Button>
            ))}
          </div>
        )}
        {preview.crew_pool.map((crew) => (
          <button
            key={crew}
            type="button"
            class="panel"
            data-suggested={suggests(play, ["hire", "add_crew"], { crew })}
            aria-disabled={!isWaitedFor(view) || undefined}
            onClick={() => onCrew(crew)}
          >
            <CrewCard play={play} crew={crew} />
          </button>
        ))}
        {preview.crew_pool.length === 0 && <p class="muted small">All the crew are taken.</p>}
      </section>
      <Entourages play={play} />
      {adding !== null && pass && <Partners play={play} adding={adding} onClose={() => setAdding(null)} />}
    </Layout>
  );
}

/** An entourage within a line of text. */
function Belongings({ play, seat }: Props & { seat: number }) {
  const { crew = [], banked = [] } = play.view.players[seat] ?? {};
  return (
    <span class="belongings">
      {crew.map((role) => (
        <CrewName key={role} play={play} crew={role} />
      ))}
      <CardChips play={play} cards={banked} named />
    </span>
  );
}

function Partners({ play, adding, onClose }: Props & { adding: Role | number; onClose: () => void }) {
  const offers = [
    ...legal(play.view, "add_crew").filter(({ crew }) => crew === adding),
    ...legal(play.view, "add_fans").filter(({ value }) => value === adding),
  ];
  const name = typeof adding === "number" ? count(adding, "fan") : `the ${crewOf(play, adding).title}`;
  return (
    <Sheet title={`Add ${name}`} onClose={onClose}>
      <p class="small muted">
        Then offer your whole entourage for somebody else’s. If they say no, you keep the addition.
      </p>
      {offers.map((offer) => (
        <Button
          key={offer.seat}
          class="partner"
          suggested={suggests(play, [offer.type], offer)}
          onClick={() => {
            play.send(offer);
            onClose();
          }}
        >
          Offer to <PlayerName play={play} seat={offer.seat} />
          <small>
            for <Belongings play={play} seat={offer.seat} />
          </small>
        </Button>
      ))}
    </Sheet>
  );
}

export function Swap({ play }: Props) {
  const { active, swap_with: other } = play.view;
  const mine = legal(play.view, "answer_swap").length > 0;
  const answer = (accept: boolean) => () => play.send({ type: "answer_swap", accept });
  if (other === null) return null;
  return (
    <Layout
      play={play}
      actions={
        mine && (
          <>
            <Button suggested={suggests(play, ["answer_swap"], { accept: false })} onClick={answer(false)}>
              Keep mine
            </Button>
            <Button
              kind="primary"
              suggested={suggests(play, ["answer_swap"], { accept: true })}
              onClick={answer(true)}
            >
              Swap
            </Button>
          </>
        )
      }
    >
      <section class="pool swap" aria-label="The swap" data-part="swap">
        <h2 class="tape">Swap entourages?</h2>
        <Entourage play={play} seat={other} note="would give" />
        <Entourage play={play} seat={active} note={active === play.view.seat ? "offer" : "offers"} />
      </section>
      <Entourages play={play} besides={[active, other]} />
    </Layout>
  );
}

function Entourages({ play, besides = [] }: Props & { besides?: number[] }) {
  const { players, seat: me } = play.view;
  const seats = seatsFrom(play, me).filter((seat) => players[seat]?.crew.length && !besides.includes(seat));
  if (!seats.length) return null;
  return (
    <section class="pool" aria-label="Entourages" data-part="entourages">
      <h2 class="tape">{besides.length ? "The others" : "Entourages"}</h2>
      {seats.map((seat) => (
        <Entourage key={seat} play={play} seat={seat} />
      ))}
    </section>
  );
}

function Entourage({ play, seat, note }: Props & { seat: number; note?: ComponentChildren }) {
  const { crew = [], banked = [] } = play.view.players[seat] ?? {};
  return (
    <div class="panel entourage" data-seat={seat}>
      <p class="row">
        <PlayerName play={play} seat={seat} /> <span class="muted">{note}</span>
      </p>
      {crew.map((role) => (
        <CrewCard key={role} play={play} crew={role} />
      ))}
      {banked.length > 0 && (
        <p>
          <CardChips play={play} cards={banked} /> {count(play.view.scores[seat] ?? 0, "fan")}, banked
        </p>
      )}
    </div>
  );
}
