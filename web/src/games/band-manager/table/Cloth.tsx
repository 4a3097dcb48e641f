export const CLOTH =
  "M38 .5C30 1 19 1.5 12 4.5 6 8.5 2 27 .3 43L9.5 49V97.5q40.5 4 81 0V49l9.2-6C98 27 94 8.5 88 4.5 81 1.5 70 1 62 .5 58 7 42 7 38 .5z";
const SEAMS =
  "M12 4.5q-1.5 22-2.5 44.5M88 4.5q1.5 22 2.5 44.5M.8 39.5l8.9 5.8M99.2 39.5l-8.9 5.8M36 .7c5 9 23 9 28 0";

/** The T-shirt behind the slots. */
export function Cloth() {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="cloth" d={CLOTH} />
      <path class="seams" d={SEAMS} />
    </svg>
  );
}
