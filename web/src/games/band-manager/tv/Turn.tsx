import type { ComponentChildren } from "preact";
import type { Practised } from "../../../generated/band-manager";
import { Fit } from "../../../tv/Fit";
import { count } from "../../../ui/text";
import { nameOf } from "../../screens";
import { StageScene } from "../table/StageScene";
import type { Props } from "../types";

interface GigProps extends Props {
  band: number[];
  level?: number;
  live?: boolean;
  title: string;
  children: ComponentChildren;
}

/** The club's stage, under a neon sign. */
export function Gig({ play, band, level = 1, live, title, children }: GigProps) {
  return (
    <section class="tv-gig">
      <StageScene play={play} band={band} level={level} live={live} />
      <Fit key={title} most={104} class="tv-sign">
        <h2 dir="auto">{title}</h2>
        <p>{children}</p>
      </Fit>
    </section>
  );
}

export function Turn({ play }: Props) {
  const { active } = play.view;
  return (
    <Gig play={play} band={[active]} title={`${nameOf(play, active)}’s turn`}>
      Practise, or go on tour?
    </Gig>
  );
}

export function Practice({ play, event: { seat, drew } }: Props & { event: Practised }) {
  return (
    <Gig play={play} band={[seat]} title={`${nameOf(play, seat)} practises`}>
      {drew ? `and draws ${count(drew, "card")}` : "but no card is left to draw"}
    </Gig>
  );
}
