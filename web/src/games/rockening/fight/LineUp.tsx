import { useState } from "preact/hooks";
import type { Part, SuperBand } from "../../../generated/rockening";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Tip } from "../../../ui/overlays/Tip";
import { useSaved } from "../../../ui/storage";
import { namesOf } from "../../screens";
import { RoleMark } from "../cards/Card";
import { CardThumbnail } from "../cards/CardViewer";
import { ListenButton } from "../cards/ListenButton";
import { suggests } from "../hint";
import { PhaseLayout } from "../table/PhaseLayout";
import { CutOutHeadline } from "../table/parts";
import { bandTune } from "../tune";
import { type Action, canAct, lastEvent, type Props, seatKey } from "../types";
import { JudgedBy } from "./Ballot";
import { Poster } from "./Poster";

export function LineUp({ play }: Props) {
  const { view, preview } = play;
  if (preview.line_up && canAct(play)) return <Builder play={play} suggested={preview.line_up.band} />;
  const { name, pitch, parts } = view.line_up;
  return (
    <PhaseLayout play={play}>
      <div class="interval stack">
        <h2>
          <CutOutHeadline text="Sound check" />
        </h2>
        <p>
          The bands are shown when {namesOf(play, view.actors)}{" "}
          {view.actors.length > 1 || view.actors[0] === view.seat ? "are" : "is"} ready.
        </p>
        {view.seat !== null && name !== null && pitch !== null && (
          <Poster play={play} band={{ seat: view.seat, name, pitch, parts }} />
        )}
      </div>
    </PhaseLayout>
  );
}

function Builder({ play, suggested }: Props & { suggested: SuperBand }) {
  const { limits } = play.components;
  // Kept in the browser, so that a reload does not lose a pitch.
  const key = `${seatKey(play)} ${lastEvent(play, "line_ups_began")?.seq}`;
  const [saved, setSaved] = useSaved<{ key: string; band: SuperBand } | null>("rockening-line-up", null);
  const [previewing, setPreviewing] = useState(false);
  const band = saved?.key === key ? saved.band : suggested;
  const edit = (change: Partial<SuperBand>) => setSaved({ key, band: { ...band, ...change } });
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
          <Button kind="primary" whyNot={!band.name.trim() && "Name your band first."} onClick={handIn}>
            Hand in <small>my band</small>
          </Button>
        ),
      }}
    >
      <div class="builder">
        <div class="stack">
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
            <Button whyNot={band === suggested && "You have changed nothing."} onClick={() => setSaved(null)}>
              Start again
            </Button>
          </div>
          <Tip id="rockening-line-up">Anybody can play anything. People vote for a good story.</Tip>
        </div>
        <div class="stack">
          <Poster play={play} band={band} />
          <JudgedBy play={play} />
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
      <RoleMark of={role} />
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
