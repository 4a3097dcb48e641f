const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "m4 13 5 5L20 7",
  help: "M8.5 8.5a3.6 3.6 0 1 1 5.3 3.2c-1.2.7-1.8 1.4-1.8 2.8M12 19v.1",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  back: "M14 5l-7 7 7 7",
  skip: "m5 6 6 6-6 6M13 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  send: "M4 12h15M13 6l6 6-6 6",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-2",
  forward: "m10 5 7 7-7 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  chart: "M3 4v16h18M7 15l4-5 4 3 5-7",
  offline: "M2 9a15 15 0 0 1 20 0M6.5 14a8 8 0 0 1 11 0M12 19v.1M4 3l16 18",
  cards: "M9 4h11v15H9zM5 7v14h10",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class="icon drawn" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={STROKES[name]} />
    </svg>
  );
}

/** A filled shape on a grid of 24, in the colour of the text. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
