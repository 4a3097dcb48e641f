import "./chapters.css";
import "./lessons.css";
import { gameEntry } from "../../games/registry";
import type { GameInfo } from "../../generated/api";
import type { ChapterInfo } from "../../generated/coach";
import { call } from "../../net/api";
import { useAsync } from "../../net/useAsync";
import { LoadingOrError } from "../../ui/LoadingOrError";
import { Chapters } from "./Chapters";
import { LessonTable } from "./LessonTable";
import { openLesson } from "./useLesson";

/** At `#/learn/<game>/<chapter>`, or the list of chapters without one. */
export function LearnPage({ route: [name, chapter], games }: { route: string[]; games: GameInfo[] }) {
  const { value: chapters, error } = useAsync(() => call<ChapterInfo[]>(`games/${name}/lessons`));
  const game = games.find((game) => game.name === name);
  if (!chapters || !game) return <LoadingOrError error={error} />;
  if (!chapter) return <Chapters game={game} chapters={chapters} />;
  return <Chapter key={chapter} game={game} name={chapter} chapters={chapters} />;
}

function Chapter({ game, name, chapters }: { game: GameInfo; name: string; chapters: ChapterInfo[] }) {
  const { value, error } = useAsync(() =>
    Promise.all([gameEntry(game.name).load(), openLesson(`${game.name}/${name}`)]),
  );
  const title = chapters.find((chapter) => chapter.name === name)?.title;
  if (!value || !title) return <LoadingOrError error={error} />;
  return <LessonTable game={game} title={title} screens={value[0]} opened={value[1]} />;
}
