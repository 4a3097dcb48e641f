import { GameOwnOptions } from "../games/GameExtras";
import { GameArt, GameTitle, shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import { BotFields } from "../lobby/options/BotFields";
import { EditionNotice } from "../lobby/options/EditionNotice";
import { ChosenEdition, ChosenOptions, OptionsButton } from "../lobby/options/GameOptions";
import { Button } from "../ui/controls/Button";
import { isolated } from "../ui/text";
import { asArranging } from "./arranging";
import { RoomBots } from "./Bots";
import type { RoomProps } from "./RoomPage";
import { personIn, roomCall } from "./session";
import { LearnButton } from "./sheets/Primer";

type Props = RoomProps & { game: GameInfo };

export function HostsGame(props: Props) {
  const { room, games, game } = props;
  const { tables } = room.next;
  const set = (change: object) => roomCall(props, "PATCH", "", change)();
  const [fewest = 1, most = 1] = [game.players[0], game.players.at(-1)];
  const sum = (each: (table: (typeof tables)[number]) => number) =>
    tables.reduce((all, it) => all + each(it), 0);
  return (
    <section class="stack" aria-label="The next game">
      <div class="game-choice" role="radiogroup" aria-label="Which game">
        {games.map((it) => (
          <label key={it.name} data-room={it.name}>
            <input
              type="radio"
              name="game"
              checked={it.name === game.name}
              onChange={() => set({ game: it.name })}
            />
            <GameArt game={it} />
            <b>{shortTitle(it)}</b>
          </label>
        ))}
      </div>
      <ChosenEdition {...asArranging(props, game)} />
      <div class="row">
        <BotFields
          game={game}
          bots={sum(({ bots }) => bots)}
          fewest={sum(({ people }) => Math.max(0, fewest - people.length))}
          most={sum(({ people }) => most - people.length)}
          guests={room.people.filter(({ bot, playing }) => bot && playing).length}
          onBots={(bots) => set({ bots })}
        />
        <OptionsButton {...asArranging(props, game)}>
          <RoomBots {...props} />
        </OptionsButton>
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
        <div class="grow">
          <small class="muted">The next game</small>
          <h2>
            <GameTitle game={game} />
          </h2>
        </div>
      </div>
      <LearnButton game={game} />
      <GameOwnOptions {...arranging} />
      <ChosenOptions {...arranging} />
      <EditionNotice table={arranging.table} pictured />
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
            {me?.playing ? "Sit out" : "Count me in"}
          </Button>
        );
      })}
    </section>
  );
}
