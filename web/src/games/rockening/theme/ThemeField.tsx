import { useEffect, useState } from "preact/hooks";
import type { TableTheme } from "../../../generated/rockening-extension";
import type { Arranging } from "../../../net/session";
import { usePolled } from "../../../net/useAsync";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { toast, toastError } from "../../../ui/overlays/Toast";
import { load, save, useSaved } from "../../../ui/storage";
import { GenreSheet } from "./GenreSheet";
import { Reading } from "./Reading";

const THEME_LIMIT = 100;
/** Editing a deck pushes no new table state, so the count is asked for again. */
const REFRESH_MS = 10_000;
const DRAFT = "rockening-theme-draft";

type Draft = { table: string; text: string } | null;

/** The lobby's theme and its reading, which the host can change. */
export function ThemeField(session: Arranging) {
  const { table, connection } = session;
  const [text, genres] = [String(table.options.theme ?? "").trim(), String(table.options.theme_genres ?? "")];
  const hosting = table.seat !== null && table.seat === table.host;
  const { latest, current, error } = useTableTheme(session);
  const [sheet, setSheet] = useState<"ready" | "genres" | null>(null);
  const close = () => setSheet(null);
  const change = (options: object) => connection.call("PATCH", "", { options });
  function choose(options: object) {
    save(DRAFT, null);
    return change(options).then(close, toastError);
  }
  async function reword(theme: string) {
    await change({ theme });
    if (genres && theme !== text)
      toast("The new words were read afresh, in place of the genres that you chose.");
  }
  const whyNot = !current && (error?.message ?? "The theme is still being read.");

  return (
    <section class="theme-field stack" aria-label="The band to build">
      {hosting ? (
        <>
          <ThemeInput table={table.id} text={text} onChange={reword} />
          <div class="row">
            <Button class="grow" onClick={() => setSheet("ready")}>
              Pick a ready theme
            </Button>
            <Button class="grow" whyNot={whyNot} onClick={() => setSheet("genres")}>
              Change the genres
            </Button>
          </div>
        </>
      ) : (
        <p>
          Theme:{" "}
          <b>
            <bdi>{text || (genres ? "The host’s genres" : "Any kind of band")}</bdi>
          </b>
        </p>
      )}
      <div class="stack" aria-live="polite">
        {(text || genres) &&
          (current ? (
            <>
              <Reading reading={current.reading} />
              <Fit theme={current} edited={!!genres} />
            </>
          ) : (
            <p class="muted">{error?.message ?? "Reading the theme…"}</p>
          ))}
      </div>
      {hosting && sheet === "ready" && (
        <Sheet title="Ready themes" class="theme-sheet" onClose={close}>
          {latest?.ready.map(({ heading, themes }) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <div class="row wrap">
                {themes.map((theme) => (
                  <Button key={theme} pressed={theme === text} onClick={() => choose({ theme })}>
                    {theme}
                  </Button>
                ))}
              </div>
            </section>
          )) ?? <p>{whyNot}</p>}
          <Button onClick={() => choose({ theme: "", theme_genres: "" })}>Play without a theme</Button>
        </Sheet>
      )}
      {hosting && sheet === "genres" && current && (
        <GenreSheet
          theme={current}
          edited={!!genres}
          onChoose={(theme_genres) => choose({ theme_genres })}
          onClose={close}
        />
      )}
    </section>
  );
}

/** `current` is missing while the answer on hand is about an earlier theme. */
function useTableTheme({ table, connection }: Arranging) {
  const { theme, theme_genres, cards } = table.options;
  const about = JSON.stringify([theme, theme_genres]);
  const seats = table.seats.map(({ kind, name }) => [kind, name]);
  const { latest: answer, error } = usePolled(
    async () => ({ about, theme: await connection.call<TableTheme>("GET", "/rockening/theme") }),
    JSON.stringify([about, cards, table.edition, table.host, seats]),
    // A host's list can be thousands of cards, which is too many to count over and over.
    () => cards !== "host" && !!(theme || theme_genres) && REFRESH_MS,
  );
  return { latest: answer?.theme, current: answer?.about === about ? answer.theme : undefined, error };
}

interface InputProps {
  table: string;
  text: string;
  onChange: (text: string) => Promise<unknown>;
}

/** What is typed becomes the theme on leaving the field, and a reload counts as leaving it. */
function ThemeInput({ table, text, onChange }: InputProps) {
  const [saved, setDraft] = useSaved<Draft>(DRAFT, null);
  async function commit() {
    const draft = load<Draft>(DRAFT, null);
    if (draft?.table !== table) return;
    await onChange(draft.text.trim());
    if (load<Draft>(DRAFT, null)?.text === draft.text) setDraft(null);
  }
  const leave = () => void commit().catch(toastError);
  useEffect(leave, []);
  return (
    <label class="switch wrap">
      <span class="grow">
        Theme
        <small>The kind of band to build, such as “a wedding band” or “loud but not metal”.</small>
      </span>
      <input
        dir="auto"
        type="text"
        enterKeyHint="done"
        placeholder="Any kind of band"
        maxLength={THEME_LIMIT}
        value={saved?.table === table ? saved.text : text}
        onInput={(event) => setDraft({ table, text: event.currentTarget.value })}
        onBlur={leave}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && leave()}
      />
    </label>
  );
}

function Fit({ theme: { fitting, cards, exact, few }, edited }: { theme: TableTheme; edited: boolean }) {
  const many = fitting ? `${exact ? "" : "About "}${fitting}` : "None";
  const counted = `${many} of the ${cards} cards in this game ${fitting === 1 ? "fits" : "fit"}.`;
  return (
    <p class={few ? "caution" : "muted"}>
      {few && <b>Few cards fit. </b>}
      {cards > 0 && counted} {edited && "The host chose the genres."}
    </p>
  );
}
