import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Part, SuperBand } from "../../../generated/rockening";
import { Button } from "../../../ui/controls/Button";
import { useTapGuard } from "../../../ui/hooks/useTapGuard";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Tip } from "../../../ui/overlays/Tip";
import { toast } from "../../../ui/overlays/Toast";
import { useSaved } from "../../../ui/storage";
import { isWaitedFor, namesOf } from "../../screens";
import { PartMark } from "../cards/Card";
import { CardThumbnail } from "../cards/CardViewer";
import { ListenButton } from "../cards/ListenButton";
import { suggests } from "../hint";
import { PhaseLayout } from "../table/PhaseLayout";
import { CutOutHeadline } from "../table/parts";
import { bandTune } from "../tune";
import { type Action, lastEvent, type Play, type Props, seatKey } from "../types";
import { JudgedBy } from "./Audience";
import { EarlierBands } from "./Pitches";
import { Poster } from "./Poster";

/** The wait before any band has been shown. */
export function SoundCheck({ play }: Props) {
  const { view } = play;
  const { name, pitch, parts } = view.line_up;
  return (
    <PhaseLayout play={play}>
      <div class="interval stack">
        <h2>
          <CutOutHeadline text="Sound check" />
        </h2>
        <p>
          {view.rules === 1 ? "The bands are" : "The first band is"} shown when {namesOf(play, view.actors)}{" "}
          {view.actors.length > 1 || view.actors[0] === view.seat ? "are" : "is"} ready.
        </p>
        {view.seat !== null && name !== null && pitch !== null && (
          <Poster play={play} band={{ seat: view.seat, name, pitch, parts }} />
        )}
      </div>
    </PhaseLayout>
  );
}

type Draft = { key: string; band: SuperBand };

const DRAFTS_KEPT = 24;

/** My band in the making. The browser keeps one for each seat, as several people may share it. */
function useDraft(play: Play): [SuperBand | undefined, (band?: SuperBand) => void] {
  const key = `${seatKey(play)} ${lastEvent(play, "line_ups_began")?.seq}`;
  // The first release kept a single draft, and no list.
  const [stored, store] = useSaved<Draft | Draft[]>("rockening-line-up", []);
  const drafts = [stored].flat();
  const others = drafts.filter((draft) => draft.key !== key);
  return [
    drafts.find((draft) => draft.key === key)?.band,
    (band) => store(band ? [...others, { key, band }].slice(-DRAFTS_KEPT) : others),
  ];
}

const LAST_SECONDS = 2;

/** The server knows nothing of a draft, and would present a bot's band in its place when time ran out. */
function useBeforeTimeRunsOut({ seats, view, connection }: Play, act: () => void) {
  const latest = useRef(act);
  latest.current = act;
  // The time left counts from now, and a plain effect may run much later.
  useLayoutEffect(() => {
    const left = seats[view.seat ?? -1]?.time_left;
    if (!left || connection?.table?.paused) return;
    const timer = setTimeout(() => latest.current(), (left - LAST_SECONDS) * 1000);
    return () => clearTimeout(timer);
  }, [seats]);
}

export function Builder({ play, suggested }: Props & { suggested: SuperBand }) {
  const { view } = play;
  const { limits } = play.components;
  const [draft, setDraft] = useDraft(play);
  const [previewing, setPreviewing] = useState(false);
  const [inTurn, myTurn] = [view.rules > 1, isWaitedFor(view)];
  const unarmed = useTapGuard(String(myTurn));
  const band = draft ?? suggested;
  const edit = (change: Partial<SuperBand>) => setDraft({ ...band, ...change });
  const recast = (part: Part) =>
    edit({ parts: band.parts.map((it) => (it.card.id === part.card.id ? part : it)) });
  const handIn = () =>
    play.send(
      ...band.parts.map(
        ({ card, member, role }): Action => ({ type: "cast", card: card.id, member, text: role }),
      ),
      { type: "name_band", text: band.name },
      { type: "pitch", text: band.pitch.replace(/\s+/g, " ") },
    );
  useBeforeTimeRunsOut(play, async () => {
    if (draft && (await handIn())) toast("Time ran out, so your band went in as you had it.");
  });
  const whyNot = myTurn
    ? !band.name.trim() && "Name your band first."
    : `It is not your turn yet: ${namesOf(play, view.actors)} is up next. Your band stays secret until then.`;

  return (
    <PhaseLayout
      play={play}
      suggested={suggests(play, "pitch") && "right"}
      moves={{
        left: (
          <Button class="narrow-only" onClick={() => setPreviewing(true)}>
            See <small>my poster</small>
          </Button>
        ),
        middle: <ListenButton tune={bandTune(band)}>Rehearse</ListenButton>,
        right: (
          <Button kind="primary" class={unarmed} whyNot={whyNot} onClick={handIn}>
            {inTurn ? "Present" : "Hand in"} <small>my band</small>
          </Button>
        ),
      }}
    >
      <div class="builder">
        <div class="stack">
          {inTurn && <EarlierBands play={play} />}
          <label class="field">
            Band name
            <input
              type="text"
              dir="auto"
              maxLength={limits.name}
              value={band.name}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
          </label>
          <label class="field">
            Your pitch
            <textarea
              rows={3}
              dir="auto"
              placeholder="Leave this empty to pitch aloud"
              maxLength={limits.pitch}
              value={band.pitch}
              onInput={(event) => edit({ pitch: event.currentTarget.value })}
            />
          </label>
          <JudgedBy play={play} title="What the bots listen for" />
          <h3 class="field">One member from each card</h3>
          <ul aria-label="One member from each card">
            {band.parts.map((part) => (
              <Casting key={part.card.id} play={play} part={part} onChange={recast} />
            ))}
          </ul>
          <div class="row">
            <Button
              whyNot={!band.pitch && "With no pitch typed, you make it aloud."}
              onClick={() => edit({ pitch: "" })}
            >
              Pitch aloud instead
            </Button>
            <Button whyNot={!draft && "You have changed nothing."} onClick={() => setDraft()}>
              Start again
            </Button>
          </div>
          <Tip id="rockening-line-up">
            Put the roles in your own words, if you like. A true story wins votes.
          </Tip>
        </div>
        <div class="stack">
          <Poster play={play} band={band} />
        </div>
      </div>
      {previewing && (
        <Sheet title="Your poster" onClose={() => setPreviewing(false)}>
          <Poster play={play} band={band} />
        </Sheet>
      )}
    </PhaseLayout>
  );
}

function Casting({ play, part, onChange }: Props & { part: Part; onChange: (part: Part) => void }) {
  const { card, member, role } = part;
  const suggestions = `roles-${encodeURIComponent(card.id)}`;
  const advised = play.suggested?.find((action) => action.type === "cast" && action.card === card.id);
  const change = advised?.type === "cast" && (advised.member !== member || advised.text !== role) && advised;
  return (
    <li class="casting" data-suggested={change ? true : undefined}>
      <CardThumbnail card={card} />
      <select
        aria-label={`Member from ${card.band}`}
        value={member}
        onChange={({ currentTarget: { selectedIndex } }) =>
          onChange({ card, member: selectedIndex, role: card.members[selectedIndex]?.roles[0] ?? "" })
        }
      >
        {card.members.map(({ name, roles }, n) => (
          <option key={n} value={n}>
            {roles.length ? `${name} (${roles.join(", ")})` : name}
          </option>
        ))}
      </select>
      <input
        type="text"
        aria-label={`Role for ${card.band}`}
        placeholder="Role"
        list={suggestions}
        dir="auto"
        maxLength={play.components.limits.role}
        value={role}
        onInput={(event) => onChange({ ...part, role: event.currentTarget.value })}
      />
      <PartMark of={role} onCard={card.members[member]?.roles ?? []} />
      {change && (
        <Button onClick={() => onChange({ card, member: change.member, role: change.text })}>
          Use <bdi>{card.members[change.member]?.name}</bdi> <bdi>({change.text})</bdi>
        </Button>
      )}
      <datalist id={suggestions}>
        {card.members[member]?.roles.map((it) => (
          <option key={it} value={it} />
        ))}
      </datalist>
    </li>
  );
}
