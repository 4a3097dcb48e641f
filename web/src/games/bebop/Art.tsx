const KEYS = Array.from({ length: 20 }, (_, key) => key);
const NOTES = [
  [232, 30, "#2f8a35"],
  [262, 52, "#8345cf"],
  [274, 18, "#0b8fae"],
] as const;

export function Art() {
  return (
    <svg viewBox="0 0 300 150" aria-hidden="true">
      <rect width="300" height="150" fill="#171a3a" />
      <circle cx="178" cy="62" r="70" fill="#d5352b" />
      <path d="M0 0h78L38 150H0z" fill="#0b8fae" />
      <circle cx="52" cy="34" r="20" fill="#fbf0d5" />
      <g transform="rotate(-14 130 75)">
        <g fill="none" stroke="#eaa800" stroke-width="7">
          <rect x="72" y="66" width="76" height="30" rx="15" />
          <path d="M97 48v48M111 48v48M125 48v48M30 66h120" />
        </g>
        <path d="M148 62c30 0 46-8 58-28v64c-12-20-28-28-58-28zM22 58l12 5v6l-12 5z" fill="#eaa800" />
        <ellipse cx="206" cy="66" rx="8" ry="32" fill="#12142b" stroke="#fbf0d5" stroke-width="3" />
        <path d="M91 45h12M105 45h12M119 45h12" stroke="#fbf0d5" stroke-width="4" />
      </g>
      {NOTES.map(([x, y, fill]) => (
        <g key={x} transform={`translate(${x} ${y + 8}) rotate(10)`} stroke="#fbf0d5" stroke-width="2">
          <path d="m0-10 9 5v10l-9 5-9-5V-5z" fill={fill} />
          <path d="M9 0v-22l8 5" fill="none" />
        </g>
      ))}
      <g transform="rotate(-5 150 150) translate(-4 126)">
        <rect x="-10" width="330" height="50" fill="#fbf0d5" />
        {KEYS.map((key) => (
          <path
            key={key}
            d={`M${key * 16} 0v50h1V0z${[2, 6].includes(key % 7) ? "" : `m-4 0h9v15h-9z`}`}
            fill="#12142b"
          />
        ))}
      </g>
    </svg>
  );
}
