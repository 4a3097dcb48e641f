import { useState } from "preact/hooks";
import { BotStyle } from "../coach/Character";
import { GameLobbyPanel } from "../games/GameExtras";
import { GameArt, GameTitle } from "../games/GameTitle";
import type { PanelProps } from "../games/screens";
import { requestHandler } from "../net/session";
import { Button, Link } from "../ui/controls/Button";
import { Scroller } from "../ui/controls/Scroller";
import { Badge } from "../ui/graphics/Badge";
import { toastError } from "../ui/overlays/Toast";
import { save } from "../ui/storage";
import { botLevel, rememberLevel } from "./levels";
import { NameField } from "./NameForm";
import { BotFields } from "./options/BotFields";
import { ChosenEdition, OptionsButton } from "./options/GameOptions";
import { LevelField } from "./options/LevelField";
import { AddLocalPlayer, SeatCharacter } from "./SeatList";

/** A game against bots, before it starts: who they are, their level, the options, and Start. */
export function BotSetup(props: PanelProps) {
  const { table, game, connection } = props;
  const [busy, setBusy] = useState(false);
  const bots = [...table.seats.entries()].filter(([, { kind }]) => kind !== "human");
  const people = table.seats.length - bots.length;
  const level = bots[0]?.[1].kind ?? botLevel(game);

  async function arrange(change: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    await change().catch(toastError);
    setBusy(false);
  }
  async function rename(name: string) {
    await connection.call("PATCH", "/me", { name });
    save("name", name);
  }
  const [lastSeat, last] = bots.at(-1) ?? [];
  const setBots = (wanted: number) =>
    arrange(() =>
      wanted > bots.length
        ? connection.call("POST", "/seats", { kind: level })
        : connection.call("DELETE", `/seats/${lastSeat}?badge=${last?.badge}`),
    );
  const setLevel = (kind: string) =>
    arrange(async () => {
      rememberLevel(game, kind);
      for (const [seat] of bots) await connection.call("PUT", `/seats/${seat}`, { kind });
    });

  return (
    <main class="bot-setup" aria-busy={busy}>
      <header class="row">
        <Link kind="quiet" icon="back" label="Home" href="#/" />
        <h1 class="grow">
          <GameTitle game={game} />
        </h1>
        <GameArt game={game} />
      </header>
      <Scroller class="grow" label="The table">
        <div class="stack">
          <ol class="panel line-up" aria-label="Players">
            {table.seats.map((seat, number) => (
              <li key={seat.badge} class="row">
                <Badge badge={seat.badge} />
                {seat.kind !== "human" ? (
                  <SeatCharacter {...props} number={number} />
                ) : (
                  <span class="grow">
                    {number === table.seat ? (
                      <NameField name={seat.name ?? ""} onName={(name) => rename(name).catch(toastError)} />
                    ) : (
                      <bdi class="clip">{seat.name ?? "Open seat"}</bdi>
                    )}
                  </span>
                )}
                <BotStyle seat={seat} game={game.name} />
              </li>
            ))}
          </ol>
          <ChosenEdition {...props} pictured />
          <AddLocalPlayer {...props} />
          <GameLobbyPanel {...props} />
        </div>
      </Scroller>
      <footer class="stack">
        <LevelField game={game} level={level} onLevel={setLevel} />
        <div class="row">
          <BotFields
            game={game}
            bots={bots.length}
            fewest={Math.max(0, (game.players[0] ?? 0) - people)}
            most={(game.players.at(-1) ?? 0) - people}
            onBots={setBots}
          />
          <OptionsButton {...props} />
        </div>
        <Button kind="primary" onClick={requestHandler(props, "POST", "/start")}>
          Start the game
        </Button>
      </footer>
    </main>
  );
}
