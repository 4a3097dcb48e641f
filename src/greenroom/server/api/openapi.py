"""The OpenAPI document: FastAPI's, with what FastAPI cannot see from a route's signature."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from greenroom.kernel.codec import adapter
from greenroom.kernel.rules import AnyRules
from greenroom.server.api.messages.answers import Error
from greenroom.server.api.messages.fields import GAME_SCHEMA

Json: TypeAlias = dict[str, Any]

OPTIONAL_TOKEN: Json = {"security": [{}]}
"""For `openapi_extra`, on a route that answers spectators too."""

_REF = "#/components/schemas/"
_GAME_PARTS: Mapping[str, tuple[str, JsonSchemaMode]] = {
    "View": ("view", "serialization"),
    "Action": ("action", "serialization"),
    "SentAction": ("action", "validation"),
    "Order": ("order", "serialization"),
    "SentOrder": ("order", "validation"),
    "Event": ("event", "serialization"),
    "Preview": ("preview", "serialization"),
    "Components": ("components", "serialization"),
}


def file_body() -> Json:
    """For `openapi_extra`, on a route that takes a file as its whole body."""
    content = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    return {"requestBody": {"required": True, "content": content}}


def file_answer(*media_types: str) -> dict[int | str, Json]:
    """For `responses`, on a route whose `response_class` is a plain `Response`."""
    return {200: {"content": {media_type: {} for media_type in media_types}}}


class WithoutFieldTitles(GenerateJsonSchema):
    """A code generator would make a type of each titled field."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def document(app: FastAPI, games: Mapping[str, type[AnyRules]]) -> Json:
    def link_game_data(schema: Json) -> Json:
        return {"$ref": f"{_REF}Game{schema[GAME_SCHEMA]}"} if GAME_SCHEMA in schema else schema

    generated = get_openapi(title=app.title, version=app.version, routes=app.routes)
    found: Json = json.loads(json.dumps(generated), object_hook=link_game_data)
    schemas = found["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    error = Error.model_json_schema(ref_template=_REF + "{model}")
    schemas |= {**error.pop("$defs"), "Error": error}
    refusal = {
        "description": "A refusal",
        "content": {"application/json": {"schema": {"$ref": f"{_REF}Error"}}},
    }
    for operations in found["paths"].values():
        for operation in operations.values():
            operation["responses"] |= dict.fromkeys(("422", "4XX", "503"), refusal)
    each_game = [_game_schemas(rules, schemas) for rules in games.values()]
    schemas |= {
        f"Game{part}": {"anyOf": [it[part] for it in each_game if part in it]} for part in _GAME_PARTS
    }
    return found


def _game_schemas(rules: type[AnyRules], schemas: Json) -> Json:
    """Returns a schema for each part, and adds those that they refer to, under the game's own prefix."""
    prefix = f"{rules.__name__}."
    shapes = ((part, mode, getattr(rules.shapes, name)) for part, (name, mode) in _GAME_PARTS.items())
    inputs = [(part, mode, adapter(shape)) for part, mode, shape in shapes if shape]
    parts, shared = TypeAdapter.json_schemas(
        inputs, ref_template=_REF + prefix + "{model}", schema_generator=WithoutFieldTitles
    )
    by_part = {part: schema for (part, _), schema in parts.items()}
    named = {prefix + name: schema for name, schema in shared["$defs"].items()}
    # Copies, as an event inside other data, such as a preview, has no seq.
    events = [each["$ref"].removeprefix(_REF) for each in by_part["Event"].get("oneOf", [by_part["Event"]])]
    named |= {f"{name}Event": _with_seq(named[name]) for name in events}
    by_part["Event"] = {"oneOf": [{"$ref": f"{_REF}{name}Event"} for name in events]}
    text = json.dumps([by_part, named])
    schemas |= {name: schema for name, schema in named.items() if f'"{_REF}{name}"' in text}
    return by_part


def _with_seq(event: Json) -> Json:
    seq = {"type": "integer", "description": "That of the move that caused it."}
    return {
        **event,
        "properties": {**event["properties"], "seq": seq},
        "required": [*event["required"], "seq"],
    }
