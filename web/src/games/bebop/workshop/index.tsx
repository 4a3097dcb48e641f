import "./workshop.css";
import type { Edition } from "../../../generated/bebop-edition";
import type { Editor } from "../../../workshop/editor";
import { BoardTab } from "./BoardTab";
import { boardsOf, type Props } from "./edition";
import { PiecesTab, PlayersTab, TrackTab } from "./FigureTabs";
import { remedies } from "./remedies";

const BOARD_TABS = {
  roomy: (props: Props) => <BoardTab {...props} name="roomy" />,
  tight: (props: Props) => <BoardTab {...props} name="tight" />,
};

export const editor: Editor<Edition> = {
  offers: "The boards, the track, dice and tokens",
  tabs: (edition) => [
    ...boardsOf(edition).map((name, place, all) => ({
      id: name,
      label: all.length > 1 ? `Board ${place + 1}` : "Board",
      View: BOARD_TABS[name],
      shows: [["boards", name]],
      fills: true,
    })),
    { id: "players", label: "Players", View: PlayersTab, shows: [["set_up"]] },
    { id: "track", label: "Track", View: TrackTab, shows: [["rating_track"]] },
    {
      id: "pieces",
      label: "Pieces",
      View: PiecesTab,
      shows: [["faces"], ["seats"], ["starting_dice"], ["open_seats"]],
    },
  ],
  remedies,
  tryOptions: ["board"],
};
