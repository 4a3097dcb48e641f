import "./picture.css";
import { count } from "../../../ui/text";

interface Sketch {
  deadline: number;
  bands: number;
  biggest: { band: string; fights: number }[];
}

export function Picture({ picture: { deadline, bands, biggest } }: { picture: Sketch }) {
  return (
    <figure class="card-set">
      <ul class="always-light">
        {biggest.map(({ band, fights }) => (
          <li key={band}>
            <b>{fights}</b>
            <bdi>{band}</bdi>
          </li>
        ))}
      </ul>
      <figcaption>
        The biggest of {count(bands, "band")}. Deadline is at {count(deadline, "fight")}.
      </figcaption>
    </figure>
  );
}
