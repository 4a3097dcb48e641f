"""What would stop a program that was written against the release. Additions are never listed."""

from collections.abc import Iterator

from scripts.contract.schemas import SchemaComparison, narrowed_bounds
from scripts.contract.signatures import Json

_ANYTHING = {"Any", "object"}


def breaks(part: str, old: Json, new: Json) -> list[str]:
    """`part` is the name of a file in `contract/`."""
    compare = {
        "python.json": _of_names,
        "commands.json": _of_names,
        "openapi.json": _of_openapi,
        "errors.json": _of_constants,
    }.get(part, _of_data)
    return list(compare(old, new))


def _gone(old: Json, new: Json, place: str = "") -> Iterator[str]:
    return (f"{place}{name}: is gone" for name in old if name not in new)


def _kept(old: Json, new: Json) -> Iterator[tuple[str, Json, Json]]:
    return ((name, old[name], new[name]) for name in old if name in new)


def _of_constants(old: Json, new: Json) -> Iterator[str]:
    yield from _gone(old, new)
    yield from (f"{name}: is {now}, and was {was}" for name, was, now in _kept(old, new) if was != now)


def _of_values(old: list[object], new: list[object], place: str) -> Iterator[str]:
    return (f"{place}: {value} is gone" for value in old if value not in new)


def _of_names(old: Json, new: Json) -> Iterator[str]:
    yield from _gone(old, new)
    for name, before, after in _kept(old, new):
        if before.get("kind") != after.get("kind"):
            yield f"{name}: is no longer a {before['kind']}"
        yield from _of_values(before.get("values", []), after.get("values", []), name)
        yield from _of_parameters(before.get("parameters", {}), after.get("parameters", {}), f"{name}, ")
        promised = set(before.get("returns", _ANYTHING))
        if not promised & _ANYTHING and (others := set(after.get("returns", _ANYTHING)) - promised):
            yield f"{name}: can now give {', '.join(sorted(others))}"


def _of_parameters(old: Json, new: Json, place: str) -> Iterator[str]:
    yield from _gone(old, new, place)
    for name, parameter in new.items():
        if parameter.get("required") and not old.get(name, {}).get("required"):
            yield f"{place}{name}: is now required"
    for name, before, after in _kept(old, new):
        for fact in ("position", "default", "envvar"):
            if fact in before and after.get(fact) != before[fact]:
                yield f"{place}{name}: its {fact} is no longer {before[fact]}"
        if "types" in before and not _ANYTHING & set(after["types"]):
            yield from _of_values(before["types"], after["types"], f"{place}{name}")
        yield from narrowed_bounds(before, after, f"{place}{name}")


def _of_data(old: Json, new: Json) -> Iterator[str]:
    """A game's file, or the socket's."""
    for side, is_input in (("takes", True), ("gives", False)):
        yield from _gone(old[side], new.get(side, {}), f"{side} ")
        for name, before, after in _kept(old[side], new.get(side, {})):
            yield from SchemaComparison(before, after, is_input).breaks(before, after, f"{side} {name}")
    for name, values in old.get("offers", {}).items():
        yield from _of_values(values, new.get("offers", {}).get(name, []), name)
    for text in _of_constants(old.get("numbering", {}), new.get("numbering", {})):
        yield f"the numbering for {text}"


def _of_openapi(old: Json, new: Json) -> Iterator[str]:
    inputs, outputs = SchemaComparison(old, new, is_input=True), SchemaComparison(old, new, is_input=False)
    olds, news = _operations(old), _operations(new)
    yield from _gone(olds, news)
    for call, before, after in _kept(olds, news):
        if _needs_token(after) and not _needs_token(before):
            yield f"{call}: now needs a token"
        taken, takes = _inputs(before), _inputs(after)
        yield from _of_parameters(taken, takes, f"{call}, ")
        for name, was, now in _kept(taken, takes):
            yield from inputs.breaks(was["schema"], now["schema"], f"{call}, {name}")
        gave, gives = _outputs(before), _outputs(after)
        yield from _gone(gave, gives, f"{call}, ")
        for name, was, now in _kept(gave, gives):
            yield from outputs.breaks(was, now, f"{call}, {name}")


def _operations(document: Json) -> Json:
    paths = document["paths"].items()
    return {f"{method.upper()} {path}": each for path, methods in paths for method, each in methods.items()}


def _needs_token(operation: Json) -> bool:
    return {} not in operation.get("security", [{}])


def _inputs(operation: Json) -> Json:
    found = {}
    for each in operation.get("parameters", ()):
        default = {"default": each["schema"]["default"]} if "default" in each["schema"] else {}
        found[each["name"]] = {"required": each["required"], "schema": each["schema"], **default}
    body = operation.get("requestBody", {})
    for media_type, content in body.get("content", {}).items():
        found[f"{media_type} body"] = {"required": body.get("required"), "schema": content.get("schema", {})}
    return found


def _outputs(operation: Json) -> Json:
    return {
        f"{status} {media_type}": content.get("schema", {})
        for status, response in operation["responses"].items()
        for media_type, content in response.get("content", {}).items()
    }
