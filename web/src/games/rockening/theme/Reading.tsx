import "./theme.css";
import type { ThemeReading, ThemeSide } from "../../../generated/rockening";
import { listOf } from "../../../ui/text";
import { isolated } from "../types";

const named = ({ genres, roles }: ThemeSide) => [...genres, ...roles.map((role) => `anybody on ${role}`)];

/** In one line, with what is ruled out first, as the end may be cut off. */
export function inShort({ wanted, unwanted }: ThemeReading): string {
  const [liked, disliked] = [wanted, unwanted].map((side) => named(side).map(isolated).join(", "));
  return [disliked && `Against ${disliked}.`, liked && `For ${liked}.`].filter(Boolean).join(" ");
}

/** What a theme was read as being for and against, and the words that were not understood. */
export function Reading({ reading: { wanted, unwanted, only_against } }: { reading: ThemeReading }) {
  const unknown = [...wanted.words, ...unwanted.words].map((word) => `“${isolated(word)}”`);
  return (
    <div class="theme-reading stack">
      <dl>
        <Side title="For" names={only_against ? ["anything else"] : named(wanted)} />
        <Side title="Against" names={named(unwanted)} />
      </dl>
      {unknown.length > 0 && (
        <p class="caution">
          <b>Not understood:</b> {listOf(unknown)}. Such a word counts only for a card that has it in its
          name, genres, roles or flavour line.
        </p>
      )}
    </div>
  );
}

function Side({ title, names }: { title: string; names: string[] }) {
  if (!names.length) return null;
  return (
    <div class={title.toLowerCase()}>
      <dt>{title}</dt>
      {names.map((name) => (
        <dd key={name}>
          <bdi>{name}</bdi>
        </dd>
      ))}
    </div>
  );
}
