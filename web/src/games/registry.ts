import "./themes.css";
import type { ComponentType } from "preact";
import type { Arranging } from "../net/session";
import type { RoomProps } from "../room/RoomPage";
import { isolated } from "../ui/text";
import type { Editor, Named } from "../workshop/editor";
import { Art as BandManagerArt } from "./band-manager/Art";
import { Art as BebopArt } from "./bebop/Art";
import { Art as FallbackArt } from "./fallback/Art";
import { Art as RockeningArt } from "./rockening/Art";
import type { PanelProps, Screens, Shapes } from "./screens";
import type { Stage } from "./stage";

interface Entry {
  /** For the poster on the home page. */
  Art: ComponentType;
  load(): Promise<Screens<Shapes>>;
  /** Only a TV downloads it. */
  loadStage(): Promise<Stage<Shapes>>;
  /** Where its whole title does not fit. */
  shortTitle?: string;
  /** The game in a minute: a few steps, each with a heading. */
  primer?(): Promise<[string, string][]>;
  /** Its part of a room's screen, while it is the next game. */
  roomPanel?(): Promise<ComponentType<RoomProps>>;
  /** The route at which a person takes over a collection by its key. */
  collectionRoute?: string;
  lobbyPanel?(): Promise<ComponentType<PanelProps>>;
  /** Options that it draws itself, in place of the lobby's plain fields. */
  ownOptions?: { names: string[]; load(): Promise<ComponentType<Arranging>> };
  /** What a TV says of the options, while the game is up next. */
  billing?(options: Record<string, unknown>): string | undefined;
  /** What the clock does differently in this game. */
  clockNote?: string;
  /** Draws an edition from its outline's `picture`. */
  picture?(): Promise<ComponentType<{ picture: never }>>;
  /** What the host should know on choosing an edition. */
  editionNote?: string;
  /** Its part of the workshop. */
  editor?(): Promise<Editor<Named>>;
  /** A page of its own at `#/<game>/…`, linked from its poster. */
  page?: { label: string; load(): Promise<ComponentType<{ route: string[] }>> };
}

function game<S extends Shapes>(
  Art: ComponentType,
  load: () => Promise<{ screens: Screens<S> }>,
  loadStage: () => Promise<{ stage: Stage<S> } | { stage: Stage<Shapes> }> = () => import("./fallback/tv"),
): Entry {
  // The server sends a table's own game's shapes, so the shared screens need not know which they are.
  return {
    Art,
    load: async () => (await load()).screens as unknown as Screens<Shapes>,
    loadStage: async () => (await loadStage()).stage as unknown as Stage<Shapes>,
  };
}

/** The one place that knows the games by name. Each is loaded when first played. */
const GAMES: Record<string, Entry> = {
  "band-manager": {
    ...game(
      BandManagerArt,
      () => import("./band-manager"),
      () => import("./band-manager/tv"),
    ),
    shortTitle: "Band Manager",
    primer: async () => (await import("./band-manager/primer")).PRIMER,
    picture: async () => (await import("./band-manager/workshop/Picture")).Picture,
    editor: async () => (await import("./band-manager/workshop")).editor as unknown as Editor<Named>,
  },
  bebop: {
    ...game(
      BebopArt,
      () => import("./bebop"),
      () => import("./bebop/tv"),
    ),
    primer: async () => (await import("./bebop/primer")).PRIMER,
    picture: async () => (await import("./bebop/workshop/Picture")).Picture,
    editor: async () => (await import("./bebop/workshop")).editor as unknown as Editor<Named>,
  },
  rockening: {
    ...game(
      RockeningArt,
      () => import("./rockening"),
      () => import("./rockening/tv"),
    ),
    shortTitle: "The Rockening",
    primer: async () => (await import("./rockening/primer")).PRIMER,
    picture: async () => (await import("./rockening/workshop/Picture")).Picture,
    editor: async () => (await import("./rockening/workshop")).editor as unknown as Editor<Named>,
    roomPanel: async () => (await import("./rockening/collection/RoomPanel")).RoomPanel,
    billing: ({ theme }) => (theme ? `Theme: ${isolated(String(theme))}` : undefined),
    collectionRoute: "rockening/collection",
    editionNote: "People play with its bands only if Cards is set to Freshly dealt. Bots always do.",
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

export const collectionRoutes = Object.values(GAMES).flatMap(({ collectionRoute }) => collectionRoute ?? []);

const FALLBACK = game(FallbackArt, () => import("./fallback"));

/** A game that the server has and this list lacks is played on plain screens. */
export const gameEntry = (name: string): Entry => GAMES[name] ?? FALLBACK;
