const SVG = "http://www.w3.org/2000/svg";

function wrapInAncestor(ancestor: Element, inner: Element): Element {
  const drawn = ancestor instanceof SVGElement && inner instanceof SVGElement && inner.tagName !== "svg";
  const copy = drawn ? document.createElementNS(SVG, "g") : document.createElement("div");
  copy.setAttribute("class", `${ancestor.getAttribute("class") ?? ""} ${drawn ? "" : "flight-context"}`);
  copy.style.cssText = (ancestor as HTMLElement).style.cssText;
  copy.append(inner);
  return copy;
}

/** Everything between a piece and the table's frame, innermost first. */
export function ancestorsOf(piece: Element): Element[] {
  const parent = piece.parentElement;
  return !parent || parent.matches(".table-page") ? [] : [parent, ...ancestorsOf(parent)];
}

/** A clone of a piece, inside `display: contents` clones of its ancestors, so that the same CSS applies. */
export function clonePiece(piece: Element, ancestors: Element[], box: DOMRect | null): Element {
  let ghost = piece.cloneNode(true) as Element;
  for (const part of [ghost, ...ghost.querySelectorAll("*")]) {
    for (const name of ["data-piece", "data-place", "id"]) part.removeAttribute(name);
  }
  let outer = ancestors;
  if (box) {
    // An SVG shape needs an <svg> element around it.
    ghost.removeAttribute("transform");
    (ghost as SVGElement).style.transform = "none";
    const drawing = document.createElementNS(SVG, "svg");
    drawing.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
    drawing.append(
      ancestors
        .filter((it) => it instanceof SVGElement)
        .reduce((inner, it) => wrapInAncestor(it, inner), ghost),
    );
    ghost = drawing;
    outer = ancestors.filter((it) => !(it instanceof SVGElement));
  }
  ghost.classList.add("flight-piece");
  return outer.reduce((inner, ancestor) => wrapInAncestor(ancestor, inner), ghost);
}

export function cardBack(): Element {
  return Object.assign(document.createElement("div"), { className: "flight-piece card-back" });
}
