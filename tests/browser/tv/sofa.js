// What is wrong with a TV's picture, as seen from a sofa.
() => {
  const faults = [];
  const { clientWidth: width, clientHeight: height, scrollWidth, scrollHeight } = document.documentElement;
  const least = 28 * Math.min(width / 1920, height / 1080) - 0.1;
  const SLACK = 2;
  if (scrollWidth > width || scrollHeight > height) faults.push("The page scrolls.");
  const controls = "a, button, input, select, textarea, summary, iframe, [tabindex='0'], [role=button], [role=log]";
  for (const control of document.querySelectorAll(controls)) faults.push(`A control: ${control.cloneNode().outerHTML}`);

  const lineage = (element) => (element === document.body ? [] : [element, ...lineage(element.parentElement)]);
  const outside = (a, b) =>
    a.left < b.left - SLACK || a.right > b.right + SLACK || a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, element] = [node.data.trim().slice(0, 40), node.parentElement];
    if (!text || element.closest(".unseen") || !element.checkVisibility({ opacityProperty: true })) continue;
    const zoom = (element.getScreenCTM?.() ?? { a: 0 }).a || Number(document.querySelector(".tv-canvas").style.scale);
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.abs(zoom);

    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      if (size < least) faults.push(`${size.toFixed(1)} px: ${text}`);
      // The letters, without the space that the font keeps above and below them.
      const middle = (top + bottom) / 2;
      let line = { left, right, top: middle - size / 3, bottom: middle + size / 3 };
      for (const box of lineage(element)) {
        const style = getComputedStyle(box);
        const rect = box.getBoundingClientRect();
        // An ellipsis may stand for the end of a line, or for whole lines.
        if (style.textOverflow === "ellipsis") line = { ...common(line, rect), top: line.top, bottom: line.bottom };
        if (style.webkitLineClamp !== "none" && line.top > rect.bottom - SLACK) line = common(line, rect);
        const bounds = style.overflow !== "visible" || box.matches("li, .tv-fit, .tv-scene, .tv-between > *");
        if (bounds && solid(line) && !element.matches(".tape") && outside(line, rect))
          faults.push(`Beyond its ${box.className || box.tagName}: ${text}`);
      }
      // Slanted lines have boxes that overlap although the letters do not.
      const overlaid = element.closest(".tv-paused, .tv-offline, .cheers, svg");
      if (solid(line) && !overlaid) lines.push({ line, text, block: element.closest(".tv-fit, .rock-card") ?? element });
    }
  }
  lines.forEach((a, n) => {
    for (const b of lines.slice(n + 1))
      if (a.block !== b.block && solid(common(a.line, b.line))) faults.push(`Overlap: ${a.text} / ${b.text}`);
  });
  if (!lines.length) faults.push("There is no text.");
  return [...new Set(faults)];
}
