/** A bot's lines of text: its description, its style in a game, and its closing line on the result screen. */
import "./character.css";
import type { Play, Shapes } from "../games/screens";
import type { SeatState } from "../generated/api";
import type { Character } from "../generated/coach";
import { call } from "../net/api";
import { useAsync } from "../net/useAsync";
import { PlayerName } from "../table/PlayerName";
import { useBotsTalk } from "../table/talk/silencing";

let characters: Character[] | undefined;
let request: Promise<Character[]> | undefined;

type Sitter = Pick<SeatState, "kind" | "name"> & { stand_in?: boolean };

export function useCharacters(wanted: boolean): Character[] | undefined {
  useAsync(async () => {
    if (!wanted || characters) return;
    // One request serves a whole table of bots.
    request ??= call<Character[]>("characters").finally(() => {
      request = undefined;
    });
    characters = await request;
  }, wanted);
  return characters;
}

function useCharacter(seat: Sitter | undefined): Character | undefined {
  const name = seat && seat.kind !== "human" ? seat.name : null;
  return useCharacters(!!name)?.find((character) => character.name === name);
}

export function BotDescription({ seat }: { seat: Sitter }) {
  const character = useCharacter(seat);
  return character ? <small class="bot-about muted">{character.about}</small> : null;
}

export function hasStyle(seat: Sitter | undefined): boolean {
  return !!seat && seat.kind !== "human" && seat.kind !== "random" && !seat.stand_in;
}

/** How it plays that game, where characters differ. */
export function BotStyle({ seat, game }: { seat: Sitter | undefined; game: string }) {
  const style = useCharacter(seat)?.styles[game];
  return style && hasStyle(seat) ? <small class="bot-style">{style}</small> : null;
}

/** From a bot that has won, or else from the one that came closest. */
export function BotClosingLine({ play }: { play: Play<Shapes> }) {
  const { scores, winners } = play.view;
  const standing = (seat: number) => (winners.includes(seat) ? Number.MAX_VALUE : (scores[seat] ?? 0));
  const [seat = -1] = [...play.seats.keys()]
    .filter((seat) => play.seats[seat]?.kind !== "human")
    .sort((a, b) => standing(b) - standing(a));
  const character = useCharacter(play.seats[seat]);
  const [talking] = useBotsTalk();
  if (seat < 0 || !winners.length || !talking) return null;
  return (
    <p class="last-word">
      <PlayerName play={play} seat={seat} />{" "}
      <q>{character?.[winners.includes(seat) ? "won" : "lost"] ?? "…"}</q>
    </p>
  );
}
