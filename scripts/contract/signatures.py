"""The library's names and the command tree, each as a map from a name to its signature."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from importlib.util import find_spec
from types import ModuleType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

import typer

import greenroom
from greenroom.adapters import arrays, gymnasium, pettingzoo
from greenroom.cli import app

Json: TypeAlias = dict[str, Any]

_DOCUMENTED_ON_ENV = ("action_names", "game", "match", "numbered", "pieces", "render_mode")
_DOCUMENTED_ON_GYMNASIUM = ("action_masks", "action_names", "game", "match", "pieces", "seat")
_DOCUMENTED_ON_STATE = ("match", "numbered", "resample_from_infostate")


def python_names() -> Json:
    names: Json = {}
    for name in greenroom.__all__:
        names |= describe_name(f"greenroom.{name}", getattr(greenroom, name))
    for module in (arrays, gymnasium, pettingzoo):
        for name in module.__all__:
            names |= describe_name(f"{module.__name__}.{name}", getattr(module, name))
    for title, env, documented in (
        ("PettingZoo", pettingzoo.env(greenroom.GAMES[0]), _DOCUMENTED_ON_ENV),
        ("Gymnasium", gymnasium.env(greenroom.GAMES[0]), _DOCUMENTED_ON_GYMNASIUM),
    ):
        # Some are only declared until the first reset.
        inner = env.unwrapped
        has = {*dir(inner), *type(inner).__annotations__}
        names |= {f"{title} env.{name}": {} for name in documented if name in has}
    # Without OpenSpiel its names are missing, and so `python -m scripts.contract` refuses to pin.
    return dict(sorted((names | (_openspiel_names() if find_spec("pyspiel") else {})).items()))


def _openspiel_names() -> Json:
    import pyspiel

    import greenroom.adapters.openspiel  # noqa: F401 (it registers the games)

    names: Json = {}
    for kind in pyspiel.registered_games():
        if kind.short_name.startswith("greenroom_"):
            given = kind.parameter_specification
            parameters = {name: _parameter(None, value, type(value)) for name, value in sorted(given.items())}
            names[f"OpenSpiel {kind.short_name}"] = {"parameters": parameters}
            state = pyspiel.load_game(kind.short_name).new_initial_state()
            names |= {f"OpenSpiel state.{name}": {} for name in _DOCUMENTED_ON_STATE if hasattr(state, name)}
    return names


def describe_name(name: str, value: Any) -> Json:
    """A class's constructor is left out unless it is a dataclass's, as the others are made by functions."""
    if isinstance(value, property):
        assert value.fget is not None
        return {name: {"kind": "attribute", "returns": _signature(value.fget)["returns"]}}
    if isinstance(value, ModuleType):
        return _game_types(name, value)
    if inspect.isfunction(value):
        return {name: {"kind": "function", **_signature(value)}}
    if not isinstance(value, type):
        return {name: {"kind": "attribute", **({"values": list(value)} if isinstance(value, tuple) else {})}}
    public = [
        base.__name__ for base in value.__mro__[1:] if base.__name__ in {*greenroom.__all__, "Exception"}
    ]
    described: Json = {name: {"kind": "class", "values": public}}
    for member, inner in vars(value).items():
        if not member.startswith("_"):
            described |= describe_name(f"{name}.{member}", inner)
    if is_dataclass(value):
        described[name]["parameters"] = _signature(value.__init__)["parameters"]
        hints = get_type_hints(value)
        for field in fields(value):
            described[f"{name}.{field.name}"] = {"kind": "attribute", "returns": _types(hints[field.name])}
    return described


def _game_types(name: str, module: ModuleType) -> Json:
    """The fields are in the game's own file."""
    classes = [f"actions.{kind.__name__}" for kind in get_args(module.Action)]
    classes += [f"events.{kind.__name__}" for kind in get_args(module.Event)]
    return {f"{name}.{each}": {} for each in (*module.__all__, *classes)}


def command_tree(root: typer.Typer = app) -> Json:
    return dict(_commands("greenroom", typer.main.get_command(root)))


def _commands(name: str, command: Any) -> Iterator[tuple[str, Json]]:
    hints = get_type_hints(command.callback) if command.callback else {}
    parameters: Json = {}
    position = 0
    for given in command.params:
        is_argument = given.param_type_name == "argument"
        default = inspect.Parameter.empty if given.required else given.default
        parameter = _parameter(position if is_argument else None, default, hints[given.name])
        limits = {"minimum": given.min, "maximum": given.max, "envvar": given.envvar}
        parameter |= {key: limit for key, limit in limits.items() if limit is not None}
        # An argument's name is never typed, so it may change.
        for flag in [f"argument {position + 1}"] if is_argument else [*given.opts, *given.secondary_opts]:
            parameters[flag] = parameter
        position += is_argument
    yield name, {"parameters": parameters}
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _signature(function: Callable[..., Any]) -> Json:
    hints = get_type_hints(function)
    parameters: Json = {}
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, each in enumerate(given):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            star = "*args" if each.kind is each.VAR_POSITIONAL else "**keywords"
            parameters[star] = {"types": _types(hints.get(each.name, Any))}
        else:
            name = f"argument {position + 1}" if each.kind is each.POSITIONAL_ONLY else each.name
            place = None if each.kind is each.KEYWORD_ONLY else position
            parameters[name] = _parameter(place, each.default, hints.get(each.name, Any))
    return {"parameters": parameters, "returns": _types(hints.get("return", Any))}


def _parameter(position: int | None, default: object, hint: Any) -> Json:
    return {
        **({} if position is None else {"position": position}),
        **({"required": True} if default is inspect.Parameter.empty else {"default": repr(default)}),
        "types": _types(hint),
    }


def _types(hint: Any) -> list[str]:
    """The members of a union, without the modules that they happen to live in."""
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    names = map(_type_name, members)
    return sorted(re.sub(r"<class '|'>|\b(\w+\.)+", "", name).replace("NoneType", "None") for name in names)


def _type_name(hint: Any) -> str:
    """As code that serves any game sees it, for which a game's own types have their defaults."""
    if isinstance(hint, TypeVar):
        return _type_name(getattr(hint, "__default__", Any))
    if (origin := get_origin(hint)) in (greenroom.Bot, greenroom.Game, greenroom.Match):
        return _type_name(origin)
    if origin and (variables := hint.__parameters__ if hasattr(hint, "__parameters__") else ()):
        hint = hint[tuple(getattr(each, "__default__", Any) for each in variables)]
    return hint.__name__ if type(hint) is type else str(hint)
