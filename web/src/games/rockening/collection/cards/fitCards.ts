/** From the roomiest to the tightest: the layouts of print.css, and the sizes of type to try with them. */
const LAYOUTS: [string, number[]][] = [
  ["", [1, 0.9, 0.8, 0.7]],
  ["run-on", [0.8, 0.7, 0.6]],
  ["run-on small-picture", [0.6, 0.5]],
  ["run-on no-picture", [0.5, 0.42]],
  ["run-on no-picture no-roles", [0.5, 0.42, 0.35, 0.28, 0.22, 0.18]],
];

/** Gives each card the roomiest layout that holds all of its text on paper. */
export function fitCards(sheets: HTMLElement): void {
  sheets.classList.add("true-size");
  let faces = [...sheets.querySelectorAll<HTMLElement>(".rc-face")];
  for (const [layout, scales] of LAYOUTS) {
    for (const scale of scales) {
      // All are changed before any is measured, so that each step lays the page out once.
      for (const face of faces) {
        face.dataset.layout = layout;
        face.style.setProperty("--type-scale", String(scale));
      }
      faces = faces.filter((face) => face.scrollHeight > face.clientHeight);
    }
  }
  sheets.classList.remove("true-size");
}
