"""Writes the JSON schemas from which the web client's types are generated."""

import json
from pathlib import Path
from typing import Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from greenroom.bots.characters import Character
from greenroom.games import RULES
from greenroom.server import messages
from greenroom.server.coach_messages import Hint, Review
from greenroom.server.extensions import EXTENSIONS

OUT = Path(__file__).parent.parent / "web" / "src" / "generated"


class _WithoutFieldTitles(GenerateJsonSchema):
    """Each titled field would become a type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def write(name: str, shapes: dict[str, Any]) -> None:
    fields: dict[str, Any] = {field: (shape, ...) for field, shape in shapes.items()}
    model = create_model("Shapes", **fields)
    schema = model.model_json_schema(mode="serialization", schema_generator=_WithoutFieldTitles)
    (OUT / f"{name}.json").write_text(json.dumps(schema))


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    for stale in OUT.iterdir():
        if stale.name.partition(".")[0] not in {
            "api",
            "coach",
            *RULES,
            *(f"{name}-extension" for name in EXTENSIONS),
        }:
            stale.unlink()
    answers = (
        "TableState",
        "GameInfo",
        "Invitation",
        "Seated",
        "Done",
        "NextTable",
        "Wifi",
        "Replay",
        "Frame",
        "Opened",
        "EditionUploaded",
        "Knock",
        "PageLink",
    )
    write("api", {name: getattr(messages, name) for name in answers})
    write("coach", {shape.__name__: shape for shape in (Character, Hint, Review)})
    for name, rules in RULES.items():
        parts = ("action", "event", "view", "preview", "components")
        write(name, {part: getattr(rules.shapes, part) for part in parts})
    for name, extension in EXTENSIONS.items():
        write(f"{name}-extension", extension.shapes)


if __name__ == "__main__":
    main()
