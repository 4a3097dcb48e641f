"""Today's public surface, in the form of the files in `contract/`."""

import hashlib
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pydantic.json_schema import JsonSchemaMode

import greenroom
from greenroom.adapters import pettingzoo
from greenroom.bots.bot import levels
from greenroom.games import RULES
from greenroom.kernel.codec import adapter
from greenroom.kernel.game import rules_of
from greenroom.server.api.app import make_app
from greenroom.server.api.errors import STATUSES
from greenroom.server.api.messages.live import Hello, LiveAnswer, LiveMessage, Patch
from greenroom.server.api.messages.table_state import TableState
from greenroom.server.api.openapi import WithoutFieldTitles
from greenroom.server.errors import ErrorCode
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.settings import Limits
from scripts.contract.signatures import Json, command_tree, python_names

FOLDER = Path(__file__).parents[2] / "contract"


def _schemas(mode: JsonSchemaMode, **shapes: Any) -> Json:
    return {
        name: adapter(shape).json_schema(mode=mode, schema_generator=WithoutFieldTitles)
        for name, shape in shapes.items()
    }


def _game(name: str) -> Json:
    game = greenroom.load(name)
    shapes = rules_of(game).shapes
    given = {part: getattr(shapes, part) for part in ("view", "action", "event", "preview", "components")}
    return {
        "takes": _schemas("validation", action=shapes.action, options=shapes.options, edition=shapes.edition),
        "gives": _schemas("serialization", **given),
        "offers": {"players": list(game.players), "levels": list(levels(game))},
        "numbering": numbering(name),
    }


def numbering(name: str, rules: int | None = None) -> dict[str, str]:
    """A trained agent depends on every action's number and every feature's place."""
    return {f"{players} players": _digest(name, players, rules) for players in RULES[name].players}


def _digest(name: str, players: int, rules: int | None) -> str:
    env = pettingzoo.env(name, players, rules=rules)
    layout = [env.action_names, [(piece, at.start, at.stop) for piece, at in env.pieces.items()]]
    return hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:16]


def _socket() -> Json:
    return {
        "takes": _schemas("validation", hello=Hello, message=LiveMessage),
        "gives": _schemas("serialization", message=TableState | Patch | LiveAnswer),
    }


def _openapi() -> Json:
    return make_app(RULES, EXTENSIONS, RateLimiter(Limits()), None).openapi()


PARTS: dict[str, Callable[[], Json]] = {
    "python.json": python_names,
    "commands.json": command_tree,
    "openapi.json": _openapi,
    "socket.json": _socket,
    "errors.json": lambda: {code.value: STATUSES[code] for code in ErrorCode},
    **{f"games/{name}.json": partial(_game, name) for name in greenroom.GAMES},
}


def released_parts() -> list[str]:
    return sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.json"))


def released(part: str) -> Json:
    pinned: Json = json.loads((FOLDER / part).read_text(encoding="utf-8"))
    return pinned


def current(part: str) -> Json:
    """Empty for a part that is gone."""
    described: Json = json.loads(json.dumps(PARTS.get(part, dict)()))
    return described
