import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import type { Problem } from "../generated/workshop";
import { Button, Link } from "../ui/controls/Button";
import { Scroller } from "../ui/controls/Scroller";
import { Icon } from "../ui/graphics/Icon";
import { useListener } from "../ui/hooks/useListener";
import { Sheet } from "../ui/overlays/Sheet";
import { toastError } from "../ui/overlays/Toast";
import { isStoring } from "../ui/storage";
import { classes } from "../ui/text";
import type { Draft } from "./draft";
import { type Editing, type Editor, isAt, type Named, type Tab } from "./editor";
import { TextInput } from "./fields";
import { Keeping } from "./Keeping";
import { Trying, useTrial } from "./Trying";

interface Props {
  game: GameInfo;
  editor: Editor<Named>;
  draft: Draft<Named>;
}

const holds = (tab: Tab<Named>, problem: Problem | null) => tab.shows.some((keys) => isAt(problem, keys));

/** The owner's view of an edition: its name, a tab for each part of it, and whether it can be played. */
export function Workbench({ tab: wanted, ...props }: Props & { tab?: string }) {
  const { game, editor, draft } = props;
  const [, setVersion] = useState(0);
  const [sharing, setSharing] = useState(false);
  const [pointing, setPointing] = useState(0);
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    draft.onChange = () => setVersion((version) => version + 1);
    draft.onChange();
  }, [draft]);
  useListener<KeyboardEvent>(window, "keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey) draft.redo();
    else draft.undo();
  });

  const { edition, kept } = draft;
  const { id, problem } = kept;
  const tabs = editor.tabs(edition);
  const tab = tabs.find((it) => it.id === wanted) ?? (tabs[0] as Tab<Named>);
  const editing: Editing<Named> = { id, edition, problem, change: (...args) => draft.change(...args) };
  const turnTo = (to: Tab<Named>) => location.replace(`#/workshop/${id}/${to.id}`);
  function showProblem() {
    turnTo(tabs.find((it) => holds(it, problem)) ?? tab);
    setPointing(pointing + 1);
  }
  useLayoutEffect(() => {
    if (pointing) page.current?.querySelector("[aria-invalid]")?.scrollIntoView({ block: "center" });
  }, [pointing, tab.id]);

  return (
    <main class={classes("workbench", game.name)} ref={page}>
      <header class="row">
        <Link kind="quiet" icon="back" label="Workshop" href="#/workshop" />
        <h1 class="unseen">{edition.name || "An edition"}</h1>
        <TextInput
          label="The edition’s name"
          value={edition.name}
          faulty={isAt(problem, ["name"])}
          onChange={(name) => draft.change({ name }, "name")}
        />
        <Button
          kind="quiet"
          icon="undo"
          label="Undo"
          whyNot={!draft.canUndo && "There is nothing to undo."}
          onClick={() => draft.undo()}
        />
        <Button
          kind="quiet"
          icon="redo"
          label="Redo"
          whyNot={!draft.canRedo && "There is nothing to redo."}
          onClick={() => draft.redo()}
        />
        <Button
          kind="quiet"
          icon="share"
          label="Share, copy or delete"
          onClick={() => {
            draft.flush();
            setSharing(true);
          }}
        />
      </header>
      <nav aria-label="Parts of the edition">
        {tabs.map((it) => (
          <button
            key={it.id}
            type="button"
            aria-current={it === tab ? "page" : undefined}
            onClick={() => turnTo(it)}
          >
            {it.label}
            {holds(it, problem) && (
              <i role="img" aria-label="has a problem">
                !
              </i>
            )}
          </button>
        ))}
      </nav>
      {tab.fills ? (
        <tab.View key={tab.id} {...editing} />
      ) : (
        <Scroller key={tab.id} class="grow" label={tab.label}>
          <div class="stack sheet-of-fields">
            <tab.View {...editing} />
          </div>
        </Scroller>
      )}
      <Status {...props} showProblem={showProblem} />
      {sharing && (
        <Sheet title="This edition" onClose={() => setSharing(false)}>
          <p class="muted">
            To play it with friends, choose it under Options when you set up a game or a room.
          </p>
          <Keeping kept={kept} />
        </Sheet>
      )}
    </main>
  );
}

function Status({ game, editor, draft, showProblem }: Props & { showProblem: () => void }) {
  const [sheet, setSheet] = useState<"fix" | "try" | null>(null);
  const { kept, failure } = draft;
  const { problem } = kept;
  const { play } = useTrial({ game, editor, kept });
  const remedies = problem ? editor.remedies(draft.edition, problem) : [];
  const close = () => setSheet(null);
  const whenSaved = (then: () => unknown) => async () => {
    await draft.flush();
    if (!draft.kept.problem && !draft.failure) then();
  };

  if (failure?.code === "stale")
    return (
      <footer class="faulty wrap">
        <p role="alert">{failure.message} Which version do you want?</p>
        <Button onClick={() => draft.overwrite().catch(toastError)}>Keep this one</Button>
        <Button onClick={() => draft.giveWay().catch(toastError)}>Take the other</Button>
      </footer>
    );
  if (failure)
    return (
      <footer class="faulty">
        <p role="alert">
          Not saved yet. {failure.message}{" "}
          {isStoring() ? "This browser keeps your changes." : "Keep this page open."}
        </p>
      </footer>
    );
  if (problem)
    return (
      <footer class="faulty" aria-busy={!draft.saved}>
        <p role="status">
          <b>Not playable yet.</b> {problem.text}
        </p>
        <Button onClick={() => (remedies.length ? setSheet("fix") : showProblem())}>
          {remedies.length ? "Fix…" : "Show me"}
        </Button>
        {sheet === "fix" && (
          <Sheet title="Not playable yet" onClose={close}>
            <p>{problem.text}</p>
            {[...remedies, null].map((remedy) => (
              <Button
                key={remedy?.label}
                onClick={() => {
                  close();
                  if (remedy) draft.change(remedy.changed);
                  else showProblem();
                }}
              >
                {remedy?.label ?? "Show me, and I will change it myself"}
                {remedy?.detail && <small class="remedy-detail"> {remedy.detail}</small>}
              </Button>
            ))}
          </Sheet>
        )}
      </footer>
    );
  return (
    <footer aria-busy={!draft.saved}>
      <p role="status">
        {draft.saved ? (
          <>
            <Icon name="check" /> Saved, and ready to play.
          </>
        ) : (
          "Checking…"
        )}
      </p>
      <Button onClick={whenSaved(() => setSheet("try"))}>Test…</Button>
      <Button kind="primary" onClick={whenSaved(play)}>
        Play bots
      </Button>
      {sheet === "try" && (
        <Sheet title="Test this edition" onClose={close}>
          <Trying game={game} editor={editor} kept={kept} />
        </Sheet>
      )}
    </footer>
  );
}
