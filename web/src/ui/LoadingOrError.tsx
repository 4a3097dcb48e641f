import { ApiError } from "../net/api";
import { Button, Link } from "./controls/Button";
import { classes } from "./text";

/** A whole page that says only that something is loading, or why it cannot. */
export function LoadingOrError({ error }: { error?: Error | null }) {
  const refused = error instanceof ApiError;
  const waiting = !error || (refused && error.retryable);
  return (
    <main class={classes("page notice stack", waiting && "tuning", !error && "unhurried")}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="48" fill="#17140f" stroke="#8b908e" />
        <path
          d="M0-40a40 40 0 0 1 35 20M0-30a30 30 0 0 1 26 15M0 40a40 40 0 0 1-35-20M0 30a30 30 0 0 1-26-15"
          fill="none"
          stroke="#8b908e"
          stroke-width="2"
          stroke-linecap="round"
        />
        <circle r="17" fill={waiting ? "#ffd23f" : "#ff8f80"} />
        <circle r="3" fill="#17140f" />
        {!waiting && (
          <path fill="none" stroke="#f6ecd4" stroke-width="3" d="m-24-46 14 22-8 10L2 2l-4 14 18 10-2 22" />
        )}
      </svg>
      <h1>{waiting ? "Tuning up…" : "No show"}</h1>
      {error && (
        <>
          <p role="alert">
            {refused ? error.message : "This page has gone wrong, or is out of date. Your games are safe."}
          </p>
          {waiting && <p class="muted">This page keeps trying.</p>}
          {!refused && (
            <Button kind="primary" onClick={() => location.reload()}>
              Reload
            </Button>
          )}
          {!waiting && (
            <Link icon="home" href="#/">
              Home
            </Link>
          )}
        </>
      )}
    </main>
  );
}
