import type { ImportPreview } from "../../../../generated/rockening-extension";
import { Button } from "../../../../ui/controls/Button";

type Remedy = ImportPreview["remedies"][number];

const REMEDIES: { remedy: Remedy; label: string; help: string }[] = [
  {
    remedy: "skip_bad_rows",
    label: "Go on without the bad rows",
    help: "The bands with a fault are left out, and the preview names them.",
  },
  {
    remedy: "solo",
    label: "Make them solo artists",
    help: "Each artist without members or a band becomes their own card’s one member. Cards that you already have keep their members.",
  },
];

/** The ways to read more of a file, of which the server has offered some. */
export function Remedies({ offered, onChoice }: { offered: string[]; onChoice: (remedy: Remedy) => void }) {
  return (
    <>
      {REMEDIES.filter(({ remedy }) => offered.includes(remedy)).map(({ remedy, label, help }) => (
        <div key={remedy} class="cutting stack">
          <Button onClick={() => onChoice(remedy)}>{label}</Button>
          <p class="small">{help}</p>
        </div>
      ))}
    </>
  );
}
