const CROWD = [14, 52, 88, 128, 166, 204, 242, 284];

export function Art() {
  return (
    <svg viewBox="0 0 300 150" aria-hidden="true">
      <rect width="300" height="150" fill="#23102b" />
      <path d="M30 0 95 150h100zM270 0 205 150H105z" fill="#ff5c9d" opacity=".55" />
      <path d="M150-10 75 150h150z" fill="#ffd23f" opacity=".75" />
      <path d="M22 62h46v70H22zM232 62h46v70h-46z" fill="#0e0b10" />
      {[45, 255].map((x) => (
        <g key={x} fill="none" stroke="#4cc9f0" stroke-width="3">
          <circle cx={x} cy="80" r="8" />
          <circle cx={x} cy="110" r="14" />
        </g>
      ))}
      <path
        d="m128 22-34 17 10 25 15-5v57h62V59l15 5 10-25-34-17c-6 12-38 12-44 0z"
        fill="#17140f"
        stroke="#f6ecd4"
        stroke-width="3"
        stroke-linejoin="round"
      />
      {["#ff7eb0", "#ffab4a", "#5fd0ff", "#b7e35a"].flatMap((fill, column) =>
        [0, 1, 2, 3].map((row) => (
          <rect
            key={fill + row}
            x={125 + column * 13}
            y={45 + row * 16}
            width="11"
            height="14"
            rx="2"
            fill={fill}
            opacity={row + (column % 2) > 1 ? 1 : 0.25}
          />
        )),
      )}
      {CROWD.map((x, n) => (
        <g key={x} transform={`translate(${x} ${134 + (n % 3) * 3})`} fill="#0e0b10">
          <circle r="10" />
          <ellipse cy="20" rx="24" ry="13" />
          <path d={n % 2 ? "m12 12 6-36 6 1-3 37z" : "m-12 12-8-32-6 2 5 32z"} />
        </g>
      ))}
    </svg>
  );
}
