import { Button } from "../ui/controls/Button";
import { BADGES, Badge, type BadgeName } from "../ui/graphics/Badge";
import { capitalise } from "../ui/text";

interface Props {
  chosen: BadgeName | undefined;
  whyNot?: (badge: BadgeName) => string | undefined;
  onChoose: (badge: BadgeName) => unknown;
}

export function BadgePicker({ chosen, whyNot, onChoose }: Props) {
  return (
    <div class="badges">
      {(Object.keys(BADGES) as BadgeName[]).map((badge) => (
        <Button
          key={badge}
          kind="quiet"
          label={`${capitalise(badge)} badge`}
          pressed={badge === chosen}
          whyNot={whyNot?.(badge)}
          onClick={() => onChoose(badge)}
        >
          <Badge badge={badge} />
        </Button>
      ))}
    </div>
  );
}
