"""Writes the JSON schemas from which the web client's types are generated."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import create_model

from greenroom.bots.characters import Character
from greenroom.games import RULES
from greenroom.server.api.messages import answers
from greenroom.server.api.messages.fields import GAME_SCHEMA
from greenroom.server.api.messages.table_state import Knock, TableState
from greenroom.server.api.openapi import WithoutFieldTitles
from greenroom.server.api.rooms import messages as rooms
from greenroom.server.api.rooms.alerts import AlertSettings, Subscribed
from greenroom.server.api.rooms.editions import KeptEdition
from greenroom.server.api.rooms.gigs import Gig
from greenroom.server.api.routes.coach import Hint, Review
from greenroom.server.api.routes.lessons import ChapterInfo, Lesson
from greenroom.server.api.routes.owner import OldData
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.ratings.record import GameRecord
from greenroom.server.workshop.balance import BalanceCheck

OUT = Path(__file__).parent.parent / "web" / "src" / "generated"


def _unknown_if_game_data(schema: dict[str, Any]) -> dict[str, Any]:
    """Each game's screens give it their own types."""
    return {} if GAME_SCHEMA in schema else schema


def write(name: str, shapes: Mapping[str, Any]) -> None:
    fields: dict[str, Any] = {field: (shape, ...) for field, shape in shapes.items()}
    model = create_model("Shapes", **fields)
    schema = model.model_json_schema(mode="serialization", schema_generator=WithoutFieldTitles)
    schema = json.loads(json.dumps(schema), object_hook=_unknown_if_game_data)
    (OUT / f"{name}.json").write_text(json.dumps(schema))


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    for stale in OUT.glob("*.json"):
        stale.unlink()
    of_tables = (
        TableState,
        Knock,
        answers.GameInfo,
        answers.Invitation,
        answers.Seated,
        answers.Done,
        answers.NextTable,
        answers.Wifi,
        answers.Replay,
        answers.Frame,
        answers.Opened,
        answers.PageLink,
    )
    write("api", {shape.__name__: shape for shape in of_tables})
    of_rooms = (
        rooms.Me,
        rooms.RoomState,
        rooms.RoomMade,
        rooms.GamesStarted,
        OldData,
        AlertSettings,
        Subscribed,
        GameRecord,
        Gig,
    )
    write("rooms", {shape.__name__: shape for shape in of_rooms})
    write("coach", {shape.__name__: shape for shape in (Character, Hint, Review, ChapterInfo, Lesson)})
    write("workshop", {shape.__name__: shape for shape in (KeptEdition, BalanceCheck)})
    for name, rules in RULES.items():
        parts = ("action", "event", "view", "preview", "components", "order")
        write(name, {part: shape for part in parts if (shape := getattr(rules.shapes, part))})
        write(f"{name}-edition", {"edition": rules.shapes.edition})
    for extension in EXTENSIONS:
        write(f"{extension.game}-extension", extension.shapes)


if __name__ == "__main__":
    main()
