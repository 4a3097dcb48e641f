import { nameOf } from "../../games/screens";
import { classes } from "../../ui/text";
import type { LoadedTable, TableFeed } from "../pacing/tableFeed";

const MOST_TABS = 4;

function progress({ table, play, stage }: LoadedTable): string {
  if (table.status === "over") return "Finishing";
  return table.paused ? "Paused" : stage.progress(play);
}

/** Which table has the screen, and how the others stand. With many, it lists those around the featured one. */
export function TableStrip({ feeds, featured }: { feeds: TableFeed[]; featured: TableFeed }) {
  const page = Math.floor(feeds.indexOf(featured) / MOST_TABS);
  const first = Math.max(0, Math.min(page * MOST_TABS, feeds.length - MOST_TABS));
  const shown = feeds.slice(first, first + MOST_TABS).flatMap(({ loaded }) => loaded ?? []);
  return (
    <ul class="tv-strip" aria-label="Tables">
      {shown.map((loaded) => (
        <li key={loaded.table.id} class={classes("clip", loaded === featured.loaded && "featured")}>
          <b>{nameOf(loaded.play, 0)}’s table</b> {loaded !== featured.loaded && progress(loaded)}
        </li>
      ))}
      {feeds.length > shown.length && <li class="more">and {feeds.length - shown.length} more</li>}
    </ul>
  );
}
