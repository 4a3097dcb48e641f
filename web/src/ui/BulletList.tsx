/** A bulleted list, as used in the rule sheets. */
export function BulletList({ points }: { points: string[] }) {
  return (
    <ul style={{ display: "grid", gap: "6px", paddingLeft: "1.1em", listStyle: "square" }}>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}
