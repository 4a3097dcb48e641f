import "./print.css";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { count } from "../../../ui/text";
import { Card } from "../Card";
import { Faults } from "./Faults";
import type { Me } from "./me";
import { Pager } from "./Pager";
import { type Search, useFound } from "./search";
import { cardCount, figure } from "./words";

const ON_A_SHEET = 9;
const AT_A_TIME = 10 * ON_A_SHEET;

export function Print({ me, search }: { me: Me; search: Search }) {
  const [offset, setOffset] = useState(0);
  const { value: found, error } = useFound(me, { ...search, offset }, AT_A_TIME);
  if (!found) return error ? <Faults error={error} /> : null;
  const { cards, total } = found;
  const sheets = Array.from({ length: Math.ceil(cards.length / ON_A_SHEET) }, (_, n) =>
    cards.slice(n * ON_A_SHEET, (n + 1) * ON_A_SHEET),
  );
  return (
    <>
      <div class="cutting stack print-help">
        <p>
          <b>
            {cardCount(cards.length)}
            {cards.length < total && ` of ${figure(total)}`} on {count(sheets.length, "sheet")}
          </b>{" "}
          of A4 or Letter. Print at 100% and they come out at 63&nbsp;×&nbsp;88&nbsp;mm, the size of a card
          sleeve.
        </p>
        <Pager offset={offset} size={AT_A_TIME} total={total} onOffset={setOffset} />
        <div class="action-bar">
          <a class="button" href={me.href("cards")}>
            Back
          </a>
          <Button kind="primary" whyNot={!total && "There are no cards to print."} onClick={() => print()}>
            Print
          </Button>
        </div>
      </div>
      <div class="print-sheets">
        {sheets.map((sheet, n) => (
          <section key={n} aria-label={`Sheet ${n + 1}`}>
            {sheet.map(({ card }) => (
              <Card key={card.id} card={card} />
            ))}
          </section>
        ))}
      </div>
    </>
  );
}
