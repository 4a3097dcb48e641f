/**
 * A second tap does no harm. A tap often puts something new under the finger, and the second half of a double
 * tap must not confirm that. Quick taps on a stepper, or along a hand of cards, still count.
 */

const DOUBLE_TAP = { ms: 400, px: 30 };
/** Each tap on these answers a new question, even if it looks the same. */
const ONE_AT_A_TIME = ".primary, .danger, [data-one-tap] *";
/** These change their words or state with each tap, and go round. */
const REPEATABLE = "[aria-pressed], [data-cycles]";

interface Tap {
  at: number;
  x: number;
  y: number;
  control: Element;
  words: string;
}

let press: PointerEvent | undefined;
let last: Tap | undefined;
let surpriseAt = Number.NEGATIVE_INFINITY;

const controlOf = (target: Element) => target.closest("button, a, label, summary, [role=button]") ?? target;
/** Without numbers, as a stepper may count its own taps. */
const wordsOf = (control: Element) =>
  (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\d/g, "");

/** Something has just covered the page. A finger that is already on its way was not aimed at it. */
export function dropTapsUnderWay(): void {
  surpriseAt = performance.now();
}

/** An iPhone's clicks carry no count, so touches are timed. A mouse's count follows its owner's settings. */
function isSecond(first: Tap, down: PointerEvent, click: MouseEvent): boolean {
  if (down.pointerType === "mouse") return click.detail > 1;
  const apart = Math.hypot(down.clientX - first.x, down.clientY - first.y);
  return down.timeStamp - first.at < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}

/** Whether the control was there, and meant the same, when the first tap fell. */
function isDeliberate(first: Tap, control: Element): boolean {
  if (control === first.control)
    return (
      !control.matches(ONE_AT_A_TIME) && (control.matches(REPEATABLE) || wordsOf(control) === first.words)
    );
  // A picked card may move aside. Any other neighbour counts only if the first control has kept its place.
  if (first.control.closest("[role=toolbar]")?.contains(control)) return true;
  return (
    first.control.contains(document.elementFromPoint(first.x, first.y)) && !control.matches(ONE_AT_A_TIME)
  );
}

function onClick(click: MouseEvent): void {
  const down = press;
  press = undefined;
  // A click from the keyboard, or one that a label passes on, follows no press.
  if (!down || !(click.target instanceof Element)) return;
  const control = controlOf(click.target);
  const surprised = down.pointerType !== "mouse" && down.timeStamp - surpriseAt < DOUBLE_TAP.ms;
  if (surprised || (last && isSecond(last, down, click) && !isDeliberate(last, control))) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { at: click.timeStamp, x: down.clientX, y: down.clientY, control, words: wordsOf(control) };
  }
}

export function guardSecondTaps(): void {
  addEventListener("pointerdown", (event) => (press = event), true);
  for (const type of ["pointercancel", "keydown"]) addEventListener(type, () => (press = undefined), true);
  addEventListener("click", onClick, true);
}
