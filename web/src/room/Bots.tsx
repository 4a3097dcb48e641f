import { BotStyle } from "../coach/Character";
import type { GameInfo } from "../generated/api";
import { CharacterButton } from "../lobby/options/CharacterButton";
import { LevelField } from "../lobby/options/LevelField";
import { personIn, type RoomSession, roomCall } from "./session";

/** For the host: the level of the next game's bots, and who they are. All of its tables share one cast. */
export function RoomBots({ game, ...session }: RoomSession & { game: GameInfo }) {
  const { level, tables } = session.room.next;
  const set = (change: object) => roomCall(session, "PATCH", "", change)();
  const [{ people = [], characters = [] } = {}] = tables.toSorted((a, b) => b.bots - a.bots);
  const bots = characters.map((name) => ({ kind: level, name, stand_in: false }));
  const seats = [
    ...people.map((id) => ({ kind: "human", name: personIn(session.room, id)?.name ?? null })),
    ...bots,
  ];
  const swapped = (was: string, now: string) =>
    characters.map((it) => (it === was ? now : it === now ? was : it));
  return (
    <>
      <LevelField game={game} level={level} onLevel={(level) => set({ level })} />
      {bots.length > 0 && (
        <ol class="line-up" aria-label="Bots">
          {bots.map((bot, place) => (
            <li key={place} class="row">
              <CharacterButton
                game={game.name}
                name={bot.name}
                seats={seats}
                onChoose={(name) => set({ characters: swapped(bot.name, name) })}
              />
              <BotStyle seat={bot} game={game.name} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
