import { Button } from "../../../../ui/controls/Button";
import { formatNumber } from "../text";

interface Props {
  offset: number;
  size: number;
  total: number;
  onOffset: (offset: number) => void;
}

export function Pager({ offset, size, total, onOffset }: Props) {
  if (total <= size) return null;
  const [page, pages] = [Math.floor(offset / size) + 1, Math.ceil(total / size)];
  const turnTo = (wanted: number) => onOffset((Math.min(pages, Math.max(1, Math.round(wanted))) - 1) * size);
  return (
    <nav class="pager row" aria-label="Pages">
      <Button
        icon="back"
        label="Previous page"
        whyNot={page === 1 && "This is the first page."}
        onClick={() => turnTo(page - 1)}
      />
      <label class="row">
        Page
        <input
          type="number"
          key={page}
          min={1}
          max={pages}
          defaultValue={page}
          onChange={({ currentTarget }) => {
            turnTo(Number(currentTarget.value));
            // A number out of range may leave the page as it is.
            currentTarget.value = String(page);
          }}
        />
        of {formatNumber(pages)}
      </label>
      <Button
        icon="forward"
        label="Next page"
        whyNot={page === pages && "This is the last page."}
        onClick={() => turnTo(page + 1)}
      />
    </nav>
  );
}
