import "./gig.css";
import { BotStyle } from "../coach/Character";
import { shortTitle } from "../games/GameTitle";
import type { GameInfo } from "../generated/api";
import type { Gig } from "../generated/rooms";
import { valueText } from "../lobby/options/GameOptions";
import { Link } from "../ui/controls/Button";
import { Badge } from "../ui/graphics/Badge";
import { NarrowPage } from "../ui/NarrowPage";
import { load, useSaved } from "../ui/storage";
import { Friends } from "./Friends";
import { Leagues } from "./Leagues";
import { MyTries } from "./MyTries";
import { dayBefore, dayText, gigPlace } from "./text";
import { useGig } from "./useGig";

/** `#/gig/GAME/DAY`. Without them it is today's gig of the game whose gig I started last. */
export function GigPage({ route, games }: { route: string[]; games: GameInfo[] }) {
  const usual = games.find(({ name }) => name === load("gig", "")) ?? games[0];
  const [name = usual?.name ?? "", day = "today"] = route;
  return (
    <NarrowPage title="Daily gig" class="gig">
      <nav class="gig-games" aria-label="Games">
        {games.map((game) => (
          <a key={game.name} href={gigPlace(game.name, day)} aria-current={game.name === name && "page"}>
            {shortTitle(game)}
          </a>
        ))}
      </nav>
      <OneGig key={`${name} ${day}`} name={name} day={day} games={games} />
    </NarrowPage>
  );
}

function OneGig({ name, day, games }: { name: string; day: string; games: GameInfo[] }) {
  const [key] = useSaved("person", "");
  const { latest: gig, error } = useGig(name, day, key);
  const game = games.find((it) => it.name === name);
  const toToday = <Link href={gigPlace(name, "today")}>Today’s gig</Link>;
  if (!gig || !game)
    return (
      <>
        <p class="panel" role="status">
          {error?.message ?? "Tuning up…"}
        </p>
        {error && game && day !== "today" && toToday}
      </>
    );
  const isToday = gig.day === gig.today;
  const tried = gig.tries.length > 0;
  return (
    <>
      <section class="panel stack" aria-label="The gig">
        <h2>
          {isToday && "Today, "}
          {dayText(gig.day, isToday ? { month: "long" } : { month: "long", year: "numeric" })}
        </h2>
        {!tried && (
          <p class="muted">
            Everybody gets the same deal and the same opponents. It is unrated.
            {!isToday && " This day is over, so your result is marked as late."}
          </p>
        )}
        <MyTries game={game} gig={gig} />
        {!tried && game.has_lessons && (
          <Link icon="learn" href={`#/learn/${game.name}`}>
            Learn to play first
          </Link>
        )}
      </section>
      <Leagues gig={gig} />
      <Friends gig={gig} games={games} />
      <Bill game={game} gig={gig} />
      <p class="small muted">
        The next gig opens at{" "}
        {new Date(gig.next_at * 1000).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" })}.
      </p>
      <div class="action-bar">
        <Link href={gigPlace(name, dayBefore(gig.day))}>The day before</Link>
        {!isToday && toToday}
      </div>
    </>
  );
}

/** The opponents, and the options that differ from the usual. */
function Bill({ game, gig }: { game: GameInfo; gig: Gig }) {
  const unusual = game.options.filter((it) => (gig.options[it.name] ?? it.default) !== it.default);
  return (
    <section class="panel stack" aria-label="Opponents">
      <h2>Opponents</h2>
      <ul class="gig-bill">
        {gig.opponents.map(({ name, level, badge }) => (
          <li key={name} class="row">
            <Badge badge={badge} />
            <span class="grow">
              <b>{name}</b> <span class="muted">{level} bot</span>
              <BotStyle seat={{ kind: level, name }} game={game.name} />
            </span>
          </li>
        ))}
      </ul>
      {unusual.length > 0 && (
        <p class="small">
          {unusual.map((it) => `${it.label}: ${valueText(it, gig.options[it.name])}.`).join(" ")}
        </p>
      )}
    </section>
  );
}
