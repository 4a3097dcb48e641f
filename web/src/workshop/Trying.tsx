import { useState } from "preact/hooks";
import type { GameInfo } from "../generated/api";
import type { BalanceCheck, KeptEdition, Remark, Verdict } from "../generated/workshop";
import { playEdition } from "../home/startGame";
import { OptionField } from "../lobby/options/Options";
import { offeredBy } from "../lobby/options/offered";
import { call } from "../net/api";
import { ownKey } from "../net/people";
import { usePolled } from "../net/useAsync";
import { Button } from "../ui/controls/Button";
import { toastError } from "../ui/overlays/Toast";
import { useSaved, useSavedEntry } from "../ui/storage";
import { count } from "../ui/text";
import type { Editor, Named } from "./editor";

const POLL_MS = 1000;

interface Props {
  game: GameInfo;
  editor?: Editor<Named>;
  kept: KeptEdition;
}

export function useTrialChoices(game: string) {
  const [chosen = {}, setChosen] = useSavedEntry<Record<string, unknown>>("edition-trials", game);
  const choose = (name: string) => (value: unknown) => setChosen({ ...chosen, [name]: value });
  return [chosen, choose] as const;
}

/** The players and options of a try: as last chosen for that game, as far as the edition has them. */
export function useTrial({ game, editor, kept }: Props) {
  const [chosen, choose] = useTrialChoices(game.name);
  const offered = offeredBy(game, kept.outline);
  const fields = offered.options.filter(({ name }) => editor?.tryOptions.includes(name));
  const players = offered.players.find((it) => it === chosen.players) ?? offered.players[0] ?? 0;
  const picked = Object.fromEntries(fields.map((it) => [it.name, chosen[it.name] ?? it.default]));
  const options = { ...picked, ...editor?.triedWith };
  const [busy, setBusy] = useState(false);
  async function play() {
    if (busy) return;
    setBusy(true);
    await playEdition(game, kept.id, players, options).catch(toastError);
    setBusy(false);
  }
  return { counts: offered.players, fields, players, options, choose, play };
}

export function Trying(props: Props) {
  const { id, outline } = props.kept;
  const { counts, fields, players, options, choose, play } = useTrial(props);
  // Remembered, so that the check is still there after a reload or a game.
  const [asked, setAsked] = useSaved("balance-check", "");
  const question = JSON.stringify([outline.digest, players, options]);
  const choices = counts.map((value) => ({ value, label: `${value} players` }));
  return (
    <>
      {counts.length > 1 && (
        <OptionField
          option={{ label: "Players", help: "", default: players, choices }}
          value={players}
          onChange={choose("players")}
        />
      )}
      {fields.map((option) => (
        <OptionField
          key={option.name}
          option={{ ...option, help: "" }}
          value={options[option.name]}
          onChange={choose(option.name)}
        />
      ))}
      <Button kind="primary" icon="play" onClick={play}>
        Play against bots
      </Button>
      {asked === question ? (
        <Balance key={question} id={id} body={{ players, options }} onDrop={() => setAsked("")} />
      ) : (
        <>
          <Button icon="chart" onClick={() => setAsked(question)}>
            Check its balance
          </Button>
          <p class="muted small">
            Bots play it and the standard edition for about a minute. You learn how long a game is, whether a
            seat has an advantage, and what differs.
          </p>
        </>
      )}
    </>
  );
}

function Balance({ id, body, onDrop }: { id: string; body: object; onDrop: () => void }) {
  const { latest, error } = usePolled(
    () => call<BalanceCheck>(`editions/${id}/balance`, { body, token: ownKey() }),
    id,
    (check) => !!check && !check.verdict && !check.failure && POLL_MS,
  );
  const failure = error?.message ?? latest?.failure;
  if (latest?.verdict) return <Findings verdict={latest.verdict} games={latest.games} />;
  return failure ? (
    <div class="row">
      <p class="warning grow" role="alert">
        {failure}
      </p>
      <Button onClick={onDrop}>OK</Button>
    </div>
  ) : (
    <label class="stack checking">
      <progress value={latest?.progress ?? 0} />
      <span class="small">
        Checking the balance: {count(latest?.games ?? 0, "game")} of each edition so far. You can leave and
        come back.
      </span>
    </label>
  );
}

const SEATS: Partial<Record<Remark["tone"], string>> = {
  lopsided: "Some seats have an advantage.",
  even: "No seat has a clear advantage.",
  unsure: "No advantage shows, but more games might find one.",
};

function Findings({ verdict: { length, seats, differences }, games }: { verdict: Verdict; games: number }) {
  const [first] = useState(() => (it: HTMLElement | null) => it?.scrollIntoView({ block: "start" }));
  return (
    <section class="stack prose findings" aria-label="Balance" ref={first}>
      <h3>Length</h3>
      <p>{length}</p>
      <h3>Seat advantage</h3>
      <p>
        <b class={seats.tone === "lopsided" ? "warning" : undefined}>{SEATS[seats.tone]}</b> {seats.text}
      </p>
      <h3>What differs from the standard edition</h3>
      {differences.map(({ topic, text }) => (
        <p key={topic}>
          {topic && <b>{topic}.</b>} {text}
        </p>
      ))}
      <p class="muted small">
        Casual bots played {count(games, "game")} of each edition. People may play differently.
      </p>
    </section>
  );
}
