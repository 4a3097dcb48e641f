import type { Edition } from "../../../generated/rockening-edition";
import { Switch } from "../../../ui/controls/Switch";
import { count } from "../../../ui/text";
import { type Editing, type Editor, isAt } from "../../../workshop/editor";
import { Stepper } from "../../../workshop/fields";
import { CardSetTab } from "./CardSetTab";

const HAND = 5;
const SMALLEST_DECK = 6;
/** The widest range that an edition can give. */
const ANY_DEAL = { least: 0, most: 500_000 };

/** About what the best five cards of a dealt deck total. A deck has one band from each run, in order of fights. */
function usualBestFive({ bands, starter }: Edition): number {
  const fights = bands.map((band) => band.fights).sort((a, b) => b - a);
  const top = fights.slice(0, Math.ceil((HAND * fights.length) / Math.max(HAND, starter.cards)));
  return Math.round((HAND * top.reduce((sum, each) => sum + each, 0)) / (top.length || 1));
}

function DeadlineTab({ edition, problem, change }: Editing<Edition>) {
  const { deadline, starter } = edition;
  const usual = usualBestFive(edition);
  const even = starter.least !== ANY_DEAL.least || starter.most !== ANY_DEAL.most;
  const ofStarter = (key: keyof Edition["starter"]) => ({
    value: starter[key],
    faulty: isAt(problem, problem?.keys.length === 1 && key !== "cards" ? ["starter"] : ["starter", key]),
    onChange: (value: number) => change({ starter: { ...starter, [key]: value } }, key),
  });
  const close = { least: Math.floor(usual * 0.9), most: Math.ceil(usual * 1.1) };
  return (
    <>
      <Stepper
        label="Deadline"
        help="The fights in hand that let a player call it."
        value={deadline}
        faulty={isAt(problem, ["deadline"])}
        onChange={(deadline) => change({ deadline }, "deadline")}
      />
      <p class={usual < deadline ? "warning" : "muted"}>
        The best five cards of a dealt deck have about {count(usual, "fight")}.
        {usual < deadline && " Most players will not reach Deadline, and games will run to the round limit."}
      </p>
      <Stepper label="Cards in a dealt deck" {...ofStarter("cards")} />
      <Switch
        label="Keep the decks even"
        help="A deck is dealt again until the fights of its best five lie in a range."
        on={even}
        onChange={(on) => change({ starter: { ...starter, ...(on ? close : ANY_DEAL) } })}
      />
      {even && <Stepper label="At least" {...ofStarter("least")} />}
      {even && <Stepper label="At most" {...ofStarter("most")} />}
    </>
  );
}

export const editor: Editor<Edition> = {
  offers: "Deadline, and a set of cards from your collection",
  tabs: (edition) => [
    { id: "cards", label: "Card set", View: CardSetTab, shows: [["bands"]] },
    {
      id: "deadline",
      label: usualBestFive(edition) < edition.deadline ? "Deadline: out of reach" : "Deadline",
      View: DeadlineTab,
      shows: [["deadline"], ["starter"]],
    },
  ],
  remedies({ bands, starter }, problem) {
    if (!isAt(problem, ["starter"])) return [];
    const cards = Math.max(SMALLEST_DECK, Math.min(starter.cards, bands.length));
    const label = `Deal decks of ${cards} cards, and accept any deal`;
    return [{ label, changed: { starter: { cards, ...ANY_DEAL } } }];
  },
  tryOptions: [],
  triedWith: { cards: "edition" },
};
