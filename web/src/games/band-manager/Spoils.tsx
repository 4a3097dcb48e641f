import { useEffect, useState } from "preact/hooks";
import { legal } from "../../shell/play";
import { Button } from "../../ui/Button";
import { Tip } from "../../ui/Tip";
import { count } from "../../ui/text";
import { CardButton } from "./Card";
import { Deeds } from "./Crew";
import { PickOrder } from "./Outlook";
import { Stage } from "./Stage";
import { cardOf, inOrder, type TourProps } from "./types";

export function Spoils({ play, tour }: TourProps) {
  const [automatic, setAutomatic] = useState(false);
  const { pickers, suggestion } = play.preview;
  const mine = pickers.filter((seat) => seat === play.view.seat).length;
  const picks = legal(play.view, "pick");
  const kinds = new Set(picks.map(({ card }) => `${cardOf(play, card).kind} ${cardOf(play, card).value}`));
  const forced = kinds.size === 1 || mine === pickers.length;
  const next = picks.length && (automatic || forced) ? suggestion?.move[0] : undefined;

  // A pick that comes round again has been taken back, and is the player's own to make.
  const [made] = useState(() => new Set<number>());
  useEffect(() => {
    if (!next) return;
    if (made.has(tour.pot.length)) return setAutomatic(false);
    made.add(tour.pot.length);
    play.send(next).then((played) => played || setAutomatic(false));
  }, [tour.pot.length, Boolean(next), automatic]);

  function switchAutomatic() {
    made.clear();
    setAutomatic(!automatic);
  }

  return (
    <Stage
      play={play}
      tip={
        <Tip id="bm-spoils">Fans win the game. Career cards worth 3 or 4 are rare, and earn many more.</Tip>
      }
      actions={
        mine > 0 && (
          <Button kind="primary" pressed={automatic} onClick={switchAutomatic}>
            {automatic ? "Picking for you…" : "Pick for me"} <small>{count(mine, "pick")} left</small>
          </Button>
        )
      }
    >
      <section class="panel stack spoils" aria-label="The spoils">
        <h2 dir="auto">{tour.band}</h2>
        <Deeds play={play} turnsBack={0} />
        <PickOrder play={play} order={pickers} />
        <div class={picks.length ? "pot mine" : "pot"}>
          {inOrder(play, tour.pot)
            .sort((a, b) => Number(cardOf(play, b).kind === "fan") - Number(cardOf(play, a).kind === "fan"))
            .map((card) => (
              <CardButton
                key={card}
                play={play}
                id={card}
                stamp={picks.length > 0 && !picks.some((pick) => pick.card === card) && "Not now"}
                onClick={() => play.send({ type: "pick", card })}
              />
            ))}
        </div>
      </section>
    </Stage>
  );
}
