import "../cards/cards.css";
import "../table/tour-grid.css";
import "./workshop.css";
import { type Editor, isAt } from "../../../workshop/editor";
import { CardsTab } from "./CardsTab";
import { CrewTab } from "./CrewTab";
import type { Edition } from "./edition";
import { ShirtTab } from "./ShirtTab";

export const editor: Editor<Edition> = {
  offers: "The shirt’s slots, the decks and the crew",
  tabs: () => [
    { id: "shirt", label: "Shirt", View: ShirtTab, shows: [["grid"], ["fans_to_win"], ["hand_limit"]] },
    {
      id: "cards",
      label: "Cards",
      View: CardsTab,
      shows: [["career"], ["fans"], ["passion"], ["quick_game"]],
    },
    { id: "crew", label: "Crew", View: CrewTab, shows: [["crew"]] },
  ],
  remedies({ quick_game }, problem) {
    const rest = quick_game.filter((_, index) => !isAt(problem, ["quick_game", index]));
    const label = "Leave that card out of the quick game";
    return rest.length < quick_game.length ? [{ label, changed: { quick_game: rest } }] : [];
  },
  tryOptions: ["entourage"],
};
