/**
 * A control often vanishes once used. Focus then goes to the nearest thing round it that is left, so that
 * the keyboard and a screen reader go on from there and not from the top of the page.
 */
export function recoverLostFocus(): void {
  let path: Element[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((part) => part instanceof Element);
  });
  function recover() {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const near = path.find((part) => part.isConnected && part instanceof HTMLElement && part.offsetHeight);
    if (!(near instanceof HTMLElement)) return;
    if (near.tabIndex < 0) {
      near.tabIndex = -1;
      near.dataset.landing = "";
      near.addEventListener("blur", () => near.removeAttribute("tabindex"), { once: true });
    }
    near.focus({ preventScroll: true });
  }
  // A frame later, so that a screen which places the focus itself goes first.
  new MutationObserver(() => path[0]?.isConnected === false && requestAnimationFrame(recover)).observe(
    document.body,
    { childList: true, subtree: true },
  );
}
