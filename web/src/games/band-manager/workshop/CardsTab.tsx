import { useState } from "preact/hooks";
import type { Pile } from "../../../generated/band-manager-edition";
import { Button } from "../../../ui/controls/Button";
import { capitalise, count } from "../../../ui/text";
import { isAt } from "../../../workshop/editor";
import { NumberInput, Stepper } from "../../../workshop/fields";
import { SuitIcon } from "../cards/Card";
import { SUITS } from "../types";
import type { Props } from "./edition";

const MOST_VALUE = 10;
const KINDS = [...SUITS, "fan"] as const;
type Kind = (typeof KINDS)[number];

/** A pile keeps its titles, but cannot have more NSFW ones than cards. */
const counted = <P extends Pile>(pile: P, count: number): P => ({
  ...pile,
  count,
  nsfw: pile.nsfw.slice(0, count),
});
const total = (piles: Pile[]) => piles.reduce((sum, pile) => sum + pile.count, 0);

function withCount<P extends Pile>(piles: P[], index: number, fresh: P, count: number): P[] {
  const pile = counted(piles[index] ?? fresh, count);
  return index < 0 ? [...piles, pile] : piles.with(index, pile);
}

export function CardsTab(props: Props) {
  const { edition, problem, change } = props;
  const { career, fans, passion } = edition;
  const [rows, setRows] = useState(0);
  const highest = Math.min(MOST_VALUE, Math.max(rows, ...[...career, ...fans].map(({ value }) => value)));

  function cell(kind: Kind, value: number) {
    const deck = kind === "fan" ? "fans" : "career";
    const index = edition[deck].findIndex(
      (pile) => pile.value === value && (!("suit" in pile) || pile.suit === kind),
    );
    const fresh = { value, count: 0, titles: [], nsfw: [] };
    const set = (count: number) =>
      kind === "fan"
        ? { fans: withCount(fans, index, fresh, count) }
        : { career: withCount(career, index, { ...fresh, suit: kind }, count) };
    return (
      <td key={kind}>
        <NumberInput
          label={`${capitalise(kind)} cards of value ${value}`}
          value={edition[deck][index]?.count ?? 0}
          faulty={isAt(problem, problem?.keys.length === 1 ? [deck] : [deck, index])}
          onChange={(count) => change(set(count), `${kind} ${value}`)}
        />
      </td>
    );
  }
  const ofPassion = (key: "count" | "value") => ({
    value: passion[key],
    faulty: isAt(problem, ["passion", key]),
  });

  return (
    <>
      <table>
        <caption>How many cards there are of each value</caption>
        <tbody>
          <tr>
            <th scope="col">Value</th>
            {KINDS.map((kind) => (
              <th key={kind} scope="col">
                <SuitIcon kind={kind} />
                <br />
                {capitalise(kind)}
              </th>
            ))}
          </tr>
          {Array.from({ length: highest + 1 }, (_, value) => (
            <tr key={value}>
              <th scope="row">{value}</th>
              {KINDS.map((kind) => cell(kind, value))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <p class="grow small">
          In all: {count(total(career), "career card")} and {count(total(fans), "fan card")}.
        </p>
        {highest < MOST_VALUE && (
          <Button icon="plus" onClick={() => setRows(highest + 1)}>
            Add value {highest + 1}
          </Button>
        )}
      </div>
      <Stepper
        label="Passion cards"
        help="Each player needs two."
        {...ofPassion("count")}
        onChange={(count) => change({ passion: counted(passion, count) }, "passion count")}
      />
      <Stepper
        label="A passion card’s value"
        {...ofPassion("value")}
        onChange={(value) => change({ passion: { ...passion, value } }, "passion value")}
      />
      <QuickGame {...props} />
    </>
  );
}

function QuickGame({ edition: { quick_game, career }, problem, change }: Props) {
  return (
    <section class="stack" aria-label="The quick game">
      <p>In the quick game, a passion card can be swapped for one of these.</p>
      <div class="quick-cards">
        {SUITS.map((suit) => {
          const index = quick_game.findIndex((it) => it.suit === suit);
          const chosen = quick_game[index]?.value;
          const inDeck = career.filter((it) => it.suit === suit && it.count).map(({ value }) => value);
          function choose(value: string) {
            const others = quick_game.filter((_, place) => place !== index);
            change({ quick_game: value ? [...others, { suit, value: Number(value) }] : others });
          }
          return (
            <label key={suit}>
              {capitalise(suit)}
              <select
                value={chosen ?? ""}
                aria-invalid={
                  quick_game.some((it, place) => it.suit === suit && isAt(problem, ["quick_game", place])) ||
                  undefined
                }
                onChange={({ currentTarget }) => choose(currentTarget.value)}
              >
                <option value="">None</option>
                {[...new Set([...inDeck, chosen ?? []].flat())].map((value) => (
                  <option key={value}>{value}</option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
    </section>
  );
}
