/** A plain record, for the poster of a game without art of its own. */
export function Art() {
  return (
    <svg viewBox="0 0 300 150" aria-hidden="true">
      <rect width="300" height="150" fill="#1d4232" />
      <circle cx="150" cy="75" r="64" fill="#17140f" stroke="#8b908e" />
      <circle cx="150" cy="75" r="13" fill="none" stroke="#ffd23f" stroke-width="19" />
    </svg>
  );
}
