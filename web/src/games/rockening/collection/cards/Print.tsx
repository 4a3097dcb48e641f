import "./print.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../../ui/controls/Button";
import { count } from "../../../../ui/text";
import { Card } from "../../cards/Card";
import type { OpenCollection } from "../api";
import { ErrorList } from "../ErrorList";
import { cardCount, formatNumber } from "../text";
import { fitCards } from "./fitCards";
import { Pager } from "./Pager";
import { type Search, useSearchResults } from "./search";

const ON_A_SHEET = 9;
const AT_A_TIME = 10 * ON_A_SHEET;

export function Print({ collection, search }: { collection: OpenCollection; search: Search }) {
  const [offset, setOffset] = useState(0);
  const { value: found, error } = useSearchResults(collection, { ...search, offset }, AT_A_TIME);
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = () => paper.current && fitCards(paper.current);
    fit();
    // A font that arrives later breaks the lines elsewhere. Not every browser says when one has.
    document.fonts.ready.then(fit);
    addEventListener("beforeprint", fit);
    return () => removeEventListener("beforeprint", fit);
  }, [found]);
  if (!found) return error ? <ErrorList error={error} /> : null;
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
            {cards.length < total && ` of ${formatNumber(total)}`} on {count(sheets.length, "sheet")}
          </b>{" "}
          of A4 or Letter. Print at 100% and they come out at 63&nbsp;×&nbsp;88&nbsp;mm, the size of a card
          sleeve, with every member listed.
        </p>
        <Pager offset={offset} size={AT_A_TIME} total={total} onOffset={setOffset} />
        <div class="action-bar">
          <a class="button" href={collection.href("cards")}>
            Back
          </a>
          <Button kind="primary" whyNot={!total && "There are no cards to print."} onClick={() => print()}>
            Print
          </Button>
        </div>
      </div>
      <div class="print-sheets" ref={paper}>
        {sheets.map((sheet, n) => (
          <section key={n} aria-label={`Sheet ${n + 1}`}>
            {sheet.map(({ card }) => (
              <Card key={card.id} card={card} everyMember />
            ))}
          </section>
        ))}
      </div>
    </>
  );
}
