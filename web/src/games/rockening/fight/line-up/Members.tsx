import { useMemo, useState } from "preact/hooks";
import type { Part, SuperBand } from "../../../../generated/rockening";
import { Button } from "../../../../ui/controls/Button";
import { count } from "../../../../ui/text";
import { BandArt } from "../../cards/BandArt";
import { RoleTag } from "../../cards/Card";
import { PhaseLayout } from "../../table/PhaseLayout";
import { isolated, type Props } from "../../types";
import { memberOf, roleOf, sameCasting } from "./band";

function Portrait({ part }: { part: Part }) {
  const [{ band, genres }, { name }, role] = [part.card, memberOf(part), roleOf(part)];
  const art = useMemo(
    () => <BandArt name={band} genres={genres} players={[{ name, role }]} />,
    [band, name, role],
  );
  return <span class="portrait">{art}</span>;
}

interface MembersProps {
  band: SuperBand;
  /** The card that the coach would cast differently. */
  suggested?: string;
  onChange: (part: Part) => void;
}

export function Members({ band, suggested, onChange }: MembersProps) {
  return (
    <ul class="musicians" aria-label="One member from each card" data-part="line-up">
      {band.parts.map((part) => (
        <li key={part.card.id}>
          <button
            type="button"
            data-card={part.card.id}
            data-suggested={part.card.id === suggested || undefined}
            onClick={() => onChange(part)}
          >
            <Portrait part={part} />
            <span class="grow">
              <bdi class="musician">{memberOf(part).name}</bdi> <RoleTag of={roleOf(part)} />{" "}
              <small class="clip">
                from <bdi>{part.card.band}</bdi>
              </small>
            </span>{" "}
            <b class="change">Change</b>
          </button>
        </li>
      ))}
    </ul>
  );
}

interface CastingProps extends Props {
  part: Part;
  others: Part[];
  advised?: Part;
  onChange: (part: Part) => void;
  onDone: () => void;
}

/** Who plays from one card, and as what. Each change counts at once, in case the clock runs out. */
export function Casting({ play, part, others, advised, onChange, onDone }: CastingProps) {
  const [before] = useState(part);
  const { card } = part;
  const wanted = advised && !sameCasting(advised, part) ? advised : undefined;
  const wantedRole = wanted?.member === part.member ? roleOf(wanted) : undefined;
  const { name, roles } = memberOf(part);
  const choices = [...new Set(wantedRole ? [...roles, wantedRole] : roles)];
  const facts = [
    `${count(card.fights, "fight")}, ${count(card.wins, "win")}`,
    card.genres.join(", "),
    play.preview.on_theme.includes(card.id) && "fits the theme",
  ];
  return (
    <PhaseLayout
      play={play}
      draft={{
        title: "Who plays from this card?",
        onCancel: () => {
          onChange(before);
          onDone();
        },
      }}
      suggested={advised && !wanted && "right"}
      moves={{
        right: (
          <Button kind="primary" onClick={onDone}>
            Done <small class="clip">{`${isolated(name)} on ${isolated(roleOf(part))}`}</small>
          </Button>
        ),
      }}
    >
      <div class="casting stack">
        <p>
          <bdi class="musician">{card.band}</bdi> <bdi>{facts.filter(Boolean).join(" · ")}</bdi>
        </p>
        {others.length > 0 && (
          <p>
            The rest of your band:{" "}
            {others.map((other) => (
              <>
                <RoleTag of={roleOf(other)} />{" "}
              </>
            ))}
          </p>
        )}
        <ul class="musicians" aria-label={`Members of ${card.band}`}>
          {card.members.map(({ name, roles }, member) => (
            <li key={member}>
              <button
                type="button"
                aria-pressed={member === part.member}
                data-suggested={(!wantedRole && wanted?.member === member) || undefined}
                onClick={() => member !== part.member && onChange({ card, member, role: roles[0] ?? "" })}
              >
                <Portrait part={{ card, member, role: "" }} />
                <span class="grow">
                  <bdi class="musician">{name}</bdi>{" "}
                  <small>
                    {roles.map((role) => (
                      <>
                        <RoleTag of={role} />{" "}
                      </>
                    ))}
                  </small>
                </span>
                <i class="cross" />
              </button>
            </li>
          ))}
        </ul>
        <label class="field">
          Their role, in any words
          <textarea
            rows={1}
            dir="auto"
            enterkeyhint="done"
            placeholder={roleOf({ ...part, role: "" })}
            maxLength={play.components.limits.role}
            value={part.role}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.isComposing) return;
              event.preventDefault();
              onDone();
            }}
            onInput={(event) => onChange({ ...part, role: event.currentTarget.value })}
          />
        </label>
        {choices.some((role) => role !== roleOf(part)) && (
          <div class="row wrap">
            {choices.map((role) => (
              <Button
                key={role}
                pressed={role === roleOf(part)}
                suggested={role === wantedRole}
                onClick={() => onChange({ ...part, role })}
              >
                <bdi>{role}</bdi>
              </Button>
            ))}
          </div>
        )}
      </div>
    </PhaseLayout>
  );
}
