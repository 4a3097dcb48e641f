const CARDS = [
  { turn: -20, ink: "#58d3f0", hair: "M-13-3a13 13 0 1 1 26 0c0 5-3 8-6 8H-7c-3 0-6-3-6-8z" },
  { turn: 20, ink: "#9be04f", hair: "M-10-3a10 9 0 0 1 20 0l2 19h-24z" },
  { turn: 0, ink: "#ffd92e", hair: "M-6-5-11-17-4-12 0-22 4-12 11-17 6-5z" },
];

export function Art() {
  return (
    <svg viewBox="0 0 300 150" aria-hidden="true">
      <rect width="300" height="150" fill="#ff6fae" />
      <path
        d="M150 110 0 0v50zM150 110 60 0h50zM150 110 190 0h50zM150 110 300 0v50zM150 110 0 95v45zM150 110l150-15v45z"
        fill="#17140f"
      />
      {CARDS.map(({ turn, ink, hair }) => (
        <g
          key={turn}
          transform={`rotate(${turn} 150 270) translate(150 72)`}
          stroke="#17140f"
          stroke-width="2"
        >
          <rect x="-42" y="-58" width="84" height="118" rx="4" fill="#f8f3e4" />
          <path d="M-35-51h70v13h-70z" />
          <path d="M-35-33h70v62h-70zM-35 45h70v9h-70z" fill={ink} />
          <path d="M-35 37h44M17 37h18" stroke-width="4" />
          <g transform="translate(0 -5) scale(1.2)" stroke-width="1.4">
            <path d={`${hair}M-14 28c0-24 28-24 28 0z`} fill="#17140f" />
            <ellipse rx="8" ry="9" fill="#f8f3e4" />
            <path d="M-7-2H7L6 2H2L0-1-2 2h-4zM-2 5h4" />
            <path d="M-2 18-17 19-9 23-9 28 2 22 21 8l-2-3z" fill="#ff6fae" />
          </g>
        </g>
      ))}
    </svg>
  );
}
