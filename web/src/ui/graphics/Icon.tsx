const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "m4 13 5 5L20 7",
  help: "M8.5 8.5a3.6 3.6 0 1 1 5.3 3.2c-1.2.7-1.8 1.4-1.8 2.8M12 19v.1",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  smile: "M12 3a9 9 0 1 0 .01 0M9 9.5v.5M15 9.5v.5M8 14c2 3 6 3 8 0",
  back: "M14 5l-7 7 7 7",
  skip: "m5 6 6 6-6 6M13 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  send: "M4 12h15M13 6l6 6-6 6",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-2",
  redo: "m15 5 5 5-5 5M20 10H10a5.5 5.5 0 0 0 0 11h2",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  forward: "m10 5 7 7-7 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  bulb: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  chart: "M3 4v16h18M7 15l4-5 4 3 5-7",
  offline: "M2 9a15 15 0 0 1 20 0M6.5 14a8 8 0 0 1 11 0M12 19v.1M4 3l16 18",
  home: "M3 11 12 3l9 8M6 9v11h12V9M10 20v-6h4v6",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15c2 1 3 3 3 5",
  learn: "m2 9 10-5 10 5-10 5zM6 11v6c3 3 9 3 12 0v-6",
  phone: "M7 2h10v20H7zM11 18h2",
  tv: "M3 7h18v13H3zM8 2l4 5 4-5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  rewind: "m11 6-7 6 7 6zM20 6l-7 6 7 6z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  file: "M3 19V5h6l2 3h10v11z",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
  silence: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  hush: "M4 5h16v11h-9l-5 4v-4H4zM3 2l18 19",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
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
