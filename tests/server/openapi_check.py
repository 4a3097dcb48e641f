"""Holds every answer that a test gets to what the OpenAPI document says of it."""

import re
from functools import cache

import jsonschema_rs

from greenroom.games import RULES
from greenroom.server.api.app import make_app
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.settings import Limits


@cache
def document():
    return make_app(RULES, EXTENSIONS, RateLimiter(Limits()), None).openapi()


@cache
def _validator(path, method, status, media_type):
    responses = document()["paths"][path][method]["responses"]
    content = responses[status if status in responses else f"{status[0]}XX"]["content"]
    schema = content[media_type].get("schema")
    return schema and jsonschema_rs.validator_for({**schema, "components": document()["components"]})


def check_against_openapi(response):
    method = response.request.method.lower()
    for path, operations in document()["paths"].items():
        if method in operations and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", path), response.url.path):
            media_type = response.headers["content-type"].partition(";")[0]
            if validator := _validator(path, method, str(response.status_code), media_type):
                response.read()
                validator.validate(response.json())
            return
