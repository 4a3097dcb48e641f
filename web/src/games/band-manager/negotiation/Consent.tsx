import { useEffect, useRef, useState } from "preact/hooks";
import { Switch } from "../../../ui/controls/Switch";
import { legal } from "../../screens";
import { cardOf, type Play, type TourProps } from "../types";

/** My side of the deal. More is better in every figure. */
function myTerms(play: Play) {
  const { outlook } = play.preview;
  const share = outlook?.shares.find(({ seat }) => seat === play.view.seat);
  if (!outlook || !share) return null;
  return {
    keeps: share.keeps,
    gives: share.gives,
    figures: [
      { name: "Your picks", value: share.picks, more: true },
      { name: "Your likely fan cards", value: share.fan_picks, more: true },
      { name: "Your place in the order", value: share.first_pick ?? Infinity, more: false },
    ],
  };
}

type Terms = NonNullable<ReturnType<typeof myTerms>>;

function changes(play: Play, before: Terms, now: Terms): { text: string; worse: boolean }[] {
  const shown = (value: number) => (Number.isFinite(value) ? value : "none");
  const found = now.figures.flatMap(({ name, value, more }, n) => {
    const was = before.figures[n]?.value ?? value;
    return was === value
      ? []
      : [{ text: `${name}: ${shown(was)} → ${shown(value)}`, worse: value < was === more }];
  });
  if (now.keeps !== before.keeps) {
    const [was, is] = [before.keeps, now.keeps].map((id) => (id ? cardOf(play, id) : null));
    const names = [was, is].map((card) => (card ? `${card.kind} ${card.value}` : "nothing"));
    // Whether another suit is as good is the player's to judge.
    const worse = !is || (was ? is.kind !== was.kind || is.value < was.value : false);
    found.push({ text: `You keep: ${names.join(" → ")}`, worse });
  }
  if (now.gives.some((card) => !before.gives.includes(card))) {
    found.push({ text: "You bring other cards", worse: true });
  }
  return found;
}

/** For a member: how my terms have changed since I accepted them, and the switch that agrees for me. */
export function Consent({ play, tour }: TourProps) {
  const [automatic, setAutomatic] = useState(false);
  const accepted = useRef<Terms | null>(null);
  const terms = myTerms(play);
  const [agree] = legal(play.view, "agree");
  const agreed = tour.agreed.some((seat) => seat === play.view.seat);
  const differences = terms && accepted.current && !agreed ? changes(play, accepted.current, terms) : [];
  const asked = play.view.seat !== null && play.view.seat in tour.asked;
  const sayYes = automatic && agree && !asked && differences.every(({ worse }) => !worse);
  if (agreed) accepted.current = terms;

  useEffect(() => {
    if (sayYes) play.send(agree);
  }, [Boolean(sayYes), tour.revision]);

  function switchAutomatic(on: boolean) {
    accepted.current ??= terms;
    setAutomatic(on);
  }

  return (
    <section class="panel consent" aria-label="Your terms">
      {accepted.current && !agreed && agree && differences.length === 0 && (
        <p class="valid">The grid has changed, but your terms have not.</p>
      )}
      {differences.map(({ text, worse }) => (
        <p key={text} class={worse ? "warning" : "valid"}>
          {worse ? "Worse" : "Better"} · {text}
        </p>
      ))}
      <Switch label="Agree for me while my terms are no worse" on={automatic} onChange={switchAutomatic} />
    </section>
  );
}
