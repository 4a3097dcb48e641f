/** Whose secrets are on show: one seat's, everybody's, or nobody's. */
export type Viewpoint = number | "open" | "table";

/** A place in a replay. With no move, it is the start of a finished game or the present of a running one. */
export interface Place {
  viewpoint: Viewpoint;
  move: number | null;
}

const wholeNumber = (text = "") => (/^\d{1,9}$/.test(text) ? Number(text) : null);

export const readViewpoint = (text?: string): Viewpoint =>
  wholeNumber(text) ?? (text === "open" ? text : "table");

/** From what follows the id in `#/replay/ID/VIEWPOINT/MOVE`. Either may be missing. */
export function readPlace([viewpoint, move]: string[]): Place {
  return { viewpoint: readViewpoint(viewpoint), move: wholeNumber(move) };
}

export const writePlace = ({ viewpoint, move }: Place) =>
  move === null ? `${viewpoint}` : `${viewpoint}/${move}`;
