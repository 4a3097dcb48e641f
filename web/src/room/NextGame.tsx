/** The room's next game: the host chooses and starts it, and a guest gets ready for it. */
import { useRef, useState } from "preact/hooks";
import { GameOwnOptions } from "../games/GameExtras";
import { GameArt, GameTitle } from "../games/GameTitle";
import { gameEntry } from "../games/registry";
import type { GameInfo } from "../generated/api";
import type { PersonState } from "../generated/rooms";
import { BotFields } from "../lobby/BotFields";
import { EditionNotice } from "../lobby/Edition";
import { ChosenOptions, OptionsButton } from "../lobby/GameOptions";
import { randomId } from "../net/api";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/overlays/Sheet";
import { toastError } from "../ui/overlays/Toast";
import { count, isolated, listOf } from "../ui/text";
import { asArranging } from "./arranging";
import type { RoomProps } from "./RoomPage";
import { isHost, personIn, roomCall, runningGames } from "./session";
import { LearnButton } from "./sheets/Primer";

type Props = RoomProps & { game: GameInfo };

const shortTitle = (game: GameInfo) => gameEntry(game.name).shortTitle ?? game.title;

export function HostsGame(props: Props) {
  const { room, games, game } = props;
  const { tables, level } = room.next;
  const set = (change: object) => roomCall(props, "PATCH", "", change)();
  const [fewest = 1, most = 1] = [game.players[0], game.players.at(-1)];
  const sum = (each: (table: (typeof tables)[number]) => number) =>
    tables.reduce((all, it) => all + each(it), 0);
  return (
    <section class="stack" aria-label="The next game">
      <div class="game-choice" role="radiogroup" aria-label="Which game">
        {games.map((it) => (
          <label key={it.name} data-room={it.name}>
            <input type="radio" name="game" checked={it === game} onChange={() => set({ game: it.name })} />
            <GameArt game={it} />
            <b>{shortTitle(it)}</b>
          </label>
        ))}
      </div>
      <div class="row">
        <BotFields
          game={game}
          bots={sum(({ bots }) => bots)}
          fewest={sum(({ people }) => Math.max(0, fewest - people.length))}
          most={sum(({ people }) => most - people.length)}
          onBots={(bots) => set({ bots })}
        />
        <OptionsButton {...asArranging(props, game)} level={level} onLevel={(level) => set({ level })} />
      </div>
    </section>
  );
}

export function GuestsGame(props: Props) {
  const { room, game, here } = props;
  const arranging = asArranging(props, game);
  return (
    <section class="panel stack" aria-label="The next game">
      <div class="row up-next">
        <GameArt game={game} />
        <h2 class="grow">
          <GameTitle game={game} />
        </h2>
      </div>
      <LearnButton game={game} />
      <GameOwnOptions {...arranging} />
      <ChosenOptions {...arranging} />
      <EditionNotice table={arranging.table} />
      {here.map((session) => {
        const me = personIn(room, session.room.you);
        const who = here.length > 1 ? `${isolated(me?.name)}: ` : "";
        return (
          <Button
            key={me?.id}
            kind={me?.playing ? "quiet" : "primary"}
            onClick={roomCall(session, "PATCH", `/people/${me?.id}`, { playing: !me?.playing })}
          >
            {who}
            {me?.playing ? "Sit this one out" : "Count me in"}
          </Button>
        );
      })}
    </section>
  );
}

export function Start(props: Props) {
  const { room, connection, game } = props;
  const [warned, setWarned] = useState(false);
  // One key for all taps until a start has gone through, so that a second tap starts nothing more.
  const once = useRef(randomId());
  const started = useRef(room.tables[0]?.id);
  if (started.current !== room.tables[0]?.id)
    [started.current, once.current] = [room.tables[0]?.id, randomId()];

  if (!isHost(props)) {
    const host = isolated(personIn(room, room.host)?.name);
    const seat = personIn(room, room.you)?.playing ? "You have a seat in the next game. " : "";
    return (
      <p role="status">
        {seat}Waiting for {host} to start it.
      </p>
    );
  }
  const playing = room.people.filter((person) => person.playing);
  const seated = runningGames(room).flatMap(({ players }) => players.map(({ person }) => person));
  const busy = playing.filter(({ id }) => seated.includes(id));
  const gone = playing.filter((person) => !person.here && !busy.includes(person));
  const ready = playing.filter((person) => !busy.includes(person) && !gone.includes(person));
  function start(people: PersonState[]) {
    setWarned(false);
    const body = { game: game.name, people: people.map(({ id }) => id), once: once.current };
    return connection.call("POST", "/games", body).catch(toastError);
  }
  const names = (people: PersonState[]) => listOf(people.map(({ name }) => isolated(name)));
  const are = (people: PersonState[]) => (people.length > 1 ? "are" : "is");
  const tables = room.next.tables.length;
  return (
    <>
      <Button
        kind={busy.length ? undefined : "primary"}
        whyNot={!playing.length && "Nobody is playing. Tap a name to give them a seat."}
        onClick={() => (ready.length < playing.length ? setWarned(true) : start(playing))}
      >
        Start {shortTitle(game)}
        {tables > 1 && ` at ${count(tables, "table")}`}
      </Button>
      {warned && (
        <Sheet title="Not everybody is ready" onClose={() => setWarned(false)}>
          {gone.length > 0 && (
            <p>
              {names(gone)} {are(gone)} not connected. A phone may only be locked, and its seat waits for it.
            </p>
          )}
          {busy.length > 0 && (
            <p>
              {names(busy)} {are(busy)} still in a game, which would go on as well.
            </p>
          )}
          {ready.length > 0 && (
            <Button kind="primary" onClick={() => start(ready)}>
              Start without them
            </Button>
          )}
          <Button onClick={() => start(playing)}>Seat everybody anyway</Button>
          <Button onClick={() => setWarned(false)}>Wait</Button>
        </Sheet>
      )}
    </>
  );
}
