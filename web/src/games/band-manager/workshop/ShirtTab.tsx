import { Button } from "../../../ui/controls/Button";
import { isAt } from "../../../workshop/editor";
import { Stepper } from "../../../workshop/fields";
import { SuitIcon } from "../cards/Card";
import { Cloth } from "../table/Cloth";
import { SUITS } from "../types";
import { PAYS_WORDS, type Pays, type Props } from "./edition";

const MOST_LEVELS = 8;
const NEXT: Record<Pays, Pays> = { fan: "career", career: "null", null: "fan" };

export function ShirtTab({ edition, problem, change }: Props) {
  const { grid } = edition;
  const figure = (key: "fans_to_win" | "hand_limit") => ({
    value: edition[key],
    faulty: isAt(problem, [key]),
    onChange: (value: number) => change({ [key]: value }, key),
  });
  return (
    <>
      <p>Tap a slot to change what it pays: fans, career cards or nothing.</p>
      <section class="shirt tappable always-dark" aria-label="Tour grid" style={{ "--levels": grid.length }}>
        <Cloth />
        <div class="slots">
          <span />
          {[...SUITS, "fan"].map((column) => (
            <span key={column} class={`column ${column}`} aria-hidden="true">
              {column}
            </span>
          ))}
          {grid.flatMap((row, index) => {
            const level = grid.length - index;
            return [
              <span key={level} class="level" aria-hidden="true">
                {level}
              </span>,
              ...row.map((pays, column) => (
                <button
                  key={`${level} ${column}`}
                  type="button"
                  class={`slot pays-${pays}`}
                  aria-label={`Level ${level} ${SUITS[column]}: ${PAYS_WORDS[pays]}`}
                  data-cycles
                  aria-invalid={isAt(problem, ["grid", index]) || undefined}
                  onClick={() => change({ grid: grid.with(index, row.with(column, NEXT[pays])) })}
                >
                  {pays !== "null" && <SuitIcon kind={pays} />}
                  <span class="owner">{PAYS_WORDS[pays]}</span>
                </button>
              )),
              <span key={`${level} fan`} class="fixed">
                {level > 1 && "never pays"}
              </span>,
            ];
          })}
        </div>
      </section>
      <div class="action-bar">
        <Button
          icon="plus"
          whyNot={grid.length >= MOST_LEVELS && `A shirt has ${MOST_LEVELS} levels at most.`}
          onClick={() => change({ grid: [grid[0] ?? [], ...grid] })}
        >
          Add a level
        </Button>
        <Button
          icon="minus"
          whyNot={grid.length <= 1 && "A shirt needs a level."}
          onClick={() => change({ grid: grid.slice(1) })}
        >
          Remove top
        </Button>
      </div>
      <Stepper label="Fans to win" {...figure("fans_to_win")} />
      <Stepper label="Hand limit" {...figure("hand_limit")} />
    </>
  );
}
