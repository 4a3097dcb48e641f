// Loaded at the start, so that it comes before the games' own rules.
import "./replay.css";
import type { ComponentProps } from "preact";
import { useAsync } from "../net/useAsync";
import { LoadingOrError } from "../ui/LoadingOrError";
import type { ReplayPage } from "./ReplayPage";

/** The replay page, loaded on demand. */
export function Replay(props: ComponentProps<typeof ReplayPage>) {
  const { value, error } = useAsync(() => import("./ReplayPage"));
  return value ? <value.ReplayPage {...props} /> : <LoadingOrError error={error} />;
}
