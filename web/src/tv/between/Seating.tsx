import { BADGES, Badge, type BadgeName } from "../../ui/graphics/Badge";
import { Icon } from "../../ui/graphics/Icon";
import { classes } from "../../ui/text";

interface Guest {
  id: string;
  badge: BadgeName;
  name: string;
  note?: string;
  faint?: boolean;
}

export interface Group {
  title: string;
  guests: Guest[];
  /** The bots that fill it. */
  more?: string;
}

/** The page's height, and the heights of a row of names and of a heading, in ems. */
const [PAGE_PX, ROW, HEADING] = [720, 1.75, 1.5];
const LAYOUTS = [
  { columns: 2, size: 80 },
  { columns: 2, size: 60 },
  { columns: 3, size: 52 },
  { columns: 3, size: 42 },
  { columns: 4, size: 36 },
  { columns: 5, size: 28 },
];
const DENSE = { columns: 5, size: 28 };

/** The largest names that fit. Failing that, each heading goes beside its names. */
function layoutFor(groups: Group[]) {
  const rows = ({ guests, more }: Group, columns: number) =>
    Math.ceil((guests.length + (more ? 1 : 0)) / columns);
  const fits = ({ columns, size }: typeof DENSE) =>
    size * groups.reduce((ems, group) => ems + HEADING + ROW * rows(group, columns), 0) <= PAGE_PX;
  return LAYOUTS.find(fits) ?? DENSE;
}

/** Who is here, by table. */
export function Seating({ groups }: { groups: Group[] }) {
  const layout = layoutFor(groups);
  return (
    <section
      class={classes("tv-seating", layout === DENSE && "dense")}
      style={{ fontSize: `${layout.size}px`, "--columns": layout.columns }}
      aria-label="Who is here"
    >
      {groups.map(({ title, guests, more }) => (
        <div key={title}>
          <h2>{title}</h2>
          <ul aria-label={title}>
            {guests.map(({ id, badge, name, note, faint }) => (
              <li key={id} class={classes(faint && "faint")} style={{ "--colour": BADGES[badge].colour }}>
                <Badge badge={badge} /> <bdi class="clip">{name}</bdi> {note && <small>{note}</small>}
              </li>
            ))}
            {more && (
              <li class="faint">
                <Icon name="bot" /> {more}
              </li>
            )}
          </ul>
        </div>
      ))}
      {!groups.length && <h2>Nobody is here yet</h2>}
    </section>
  );
}
