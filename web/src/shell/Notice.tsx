/** A whole page that says only that something is loading, or why it cannot. */
export function Notice({ error }: { error?: Error | null }) {
  return (
    <main class="page notice stack">
      <h1>{error ? "No show" : "Tuning up…"}</h1>
      {error && (
        <>
          <p role="alert">{error.message}</p>
          <a class="button" href="#/">
            Back to the green room
          </a>
        </>
      )}
    </main>
  );
}
