import type { Crew, CrewNames } from "../../../generated/band-manager-edition";
import { Switch } from "../../../ui/controls/Switch";
import { capitalise } from "../../../ui/text";
import { isAt } from "../../../workshop/editor";
import { Stepper, TextInput } from "../../../workshop/fields";
import { useTrialChoices } from "../../../workshop/Trying";
import { CrewPatch } from "../cards/CrewPatch";
import type { Role } from "../types";
import type { Props } from "./edition";

type Figure = Exclude<keyof Crew, "names">;

const ABILITIES: Record<Role, [words: string, figure?: Figure]> = {
  roadie: ["Cards held beyond the hand limit", "roadie_extra_cards"],
  teacher: ["Extra cards drawn in practice", "teacher_extra_cards"],
  publicist: ["Extra cards paid by level 1 hype", "publicist_extra_cards"],
  understudy: ["Cards that may lie one column to the left", "understudy_cards"],
  booker: ["Career cards taken after the manager’s first pick", "booker_cards"],
  promoter: ["Top rows that need no fan card", "promoter_rows"],
  lawyer: ["Places a badge even on a solo tour. This has no figure."],
  merch_seller: ["Cards drawn for having the fewest picks", "merch_seller_cards"],
};
const ROLES = Object.keys(ABILITIES) as Role[];
const FIGURES = Object.values(ABILITIES).flatMap(([, figure]) => figure ?? []);

const filled = <T,>(keys: string[], value: unknown) =>
  Object.fromEntries(keys.map((key) => [key, value])) as T;

export function CrewTab({ edition: { crew }, problem, change }: Props) {
  const [{ entourage }, choose] = useTrialChoices("band-manager");
  function tune(changed: Crew, step: string) {
    // Whoever changes the crew wants to meet them.
    if (entourage === undefined) choose("entourage")(true);
    change({ crew: changed }, step);
  }
  const names = crew?.names ?? filled<CrewNames>(ROLES, "");
  return (
    <>
      <Switch
        label="This edition has crew"
        help="Type over a name to change it."
        on={crew !== null}
        onChange={(on) => change({ crew: on ? filled<Crew>(FIGURES, 1) : null })}
      />
      {crew && (
        <Switch
          label="Try it with the crew"
          help="With friends, turn on the Entourage option."
          on={entourage === true}
          onChange={choose("entourage")}
        />
      )}
      {crew &&
        ROLES.map((role) => {
          const [words, figure] = ABILITIES[role];
          const usual = capitalise(role.replace("_", " "));
          return (
            <section key={role} class="panel stack crew-entry" aria-label={usual}>
              <div class="row">
                <CrewPatch crew={role} />
                <TextInput
                  label={`The ${usual}’s name`}
                  placeholder={usual}
                  value={names[role]}
                  faulty={isAt(problem, ["crew", "names", role])}
                  onChange={(name) => tune({ ...crew, names: { ...names, [role]: name.trimStart() } }, role)}
                />
              </div>
              {figure ? (
                <Stepper
                  label={words}
                  value={crew[figure]}
                  faulty={isAt(problem, ["crew", figure])}
                  onChange={(value) => tune({ ...crew, [figure]: value }, figure)}
                />
              ) : (
                <p>{words}</p>
              )}
            </section>
          );
        })}
    </>
  );
}
