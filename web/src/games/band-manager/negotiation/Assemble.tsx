import { Layout } from "../table/Layout";
import type { TourProps } from "../types";
import { Answers, BandOnStage } from "./Answers";
import { Guest } from "./guest/Guest";
import { Manager } from "./manager/Manager";
import { TheTable } from "./TheTable";

/** The negotiation, for the manager, the guests and spectators. */
export function Assemble({ play, tour }: TourProps) {
  const me = play.view.seat;
  if (me === tour.manager) return <Manager play={play} tour={tour} me={me} />;
  if (me !== null) return <Guest play={play} tour={tour} me={me} />;
  return (
    <Layout
      play={play}
      grid={<TheTable play={play} tour={tour} />}
      scenery={<BandOnStage play={play} tour={tour} />}
    >
      <Answers play={play} tour={tour} />
    </Layout>
  );
}
