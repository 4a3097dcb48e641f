import "./themes.css";
import type { ComponentType } from "preact";
import type { Session } from "../net/session";
import { Art as BandManagerArt } from "./band-manager/Art";
import { Art as BebopArt } from "./bebop/Art";
import { Art as FallbackArt } from "./fallback/Art";
import { Art as RockeningArt } from "./rockening/Art";
import type { PanelProps, Screens, Shapes } from "./screens";

interface Entry {
  /** For the poster on the home page. */
  Art: ComponentType;
  load(): Promise<Screens<Shapes>>;
  lobbyPanel?(): Promise<ComponentType<PanelProps>>;
  /** Options that it draws itself, in place of the lobby's plain fields. */
  ownOptions?: { names: string[]; load(): Promise<ComponentType<Session>> };
  /** What the clock does differently in this game. */
  clockNote?: string;
  /** A page of its own at `#/<game>/…`, linked from its poster. */
  page?: { label: string; load(): Promise<ComponentType<{ route: string[] }>> };
}

function game<S extends Shapes>(Art: ComponentType, load: () => Promise<{ screens: Screens<S> }>): Entry {
  // The server sends a table's own game's shapes, so the shared screens need not know which they are.
  return { Art, load: async () => (await load()).screens as unknown as Screens<Shapes> };
}

/** The one place that knows the games by name. Each is loaded when first played. */
const GAMES: Record<string, Entry> = {
  "band-manager": game(BandManagerArt, () => import("./band-manager")),
  bebop: game(BebopArt, () => import("./bebop")),
  rockening: {
    ...game(RockeningArt, () => import("./rockening")),
    clockNote: "A line-up gets three times as long, and then goes in as it is typed.",
    lobbyPanel: async () => (await import("./rockening/collection/LobbyPanel")).LobbyPanel,
    ownOptions: {
      names: ["theme", "theme_genres"],
      load: async () => (await import("./rockening/theme/ThemeField")).ThemeField,
    },
    page: {
      label: "Your collection",
      load: async () => (await import("./rockening/collection/CollectionPage")).CollectionPage,
    },
  },
};

const FALLBACK = game(FallbackArt, () => import("./fallback"));

/** A game that the server has and this list lacks is played on plain screens. */
export const gameEntry = (name: string): Entry => GAMES[name] ?? FALLBACK;
