"""The `api` fixture checks every answer against the OpenAPI document. These show that the check can fail."""

import httpx
import jsonschema_rs
import pytest

from greenroom.server.api.errors import STATUSES
from greenroom.server.errors import ErrorCode
from tests.server.clients import ok
from tests.server.openapi_check import check_against_openapi, document


def answer(path, body, status=200):
    return httpx.Response(status, json=body, request=httpx.Request("GET", f"http://localhost{path}"))


def test_the_server_gives_the_document_that_is_checked(api):
    assert ok(api.http.get("/openapi.json")) == document()


def test_every_error_code_has_a_status():
    assert set(STATUSES) == set(ErrorCode)


def test_every_operation_refuses_in_the_one_form():
    operations = [operation for methods in document()["paths"].values() for operation in methods.values()]
    assert len(operations) >= 68
    for operation in operations:
        for status in ("422", "4XX", "503"):
            schema = operation["responses"][status]["content"]["application/json"]["schema"]
            assert schema == {"$ref": "#/components/schemas/Error"}
    for body in ({"detail": []}, {"error": "no_such_code", "message": "No."}):
        with pytest.raises(jsonschema_rs.ValidationError):
            check_against_openapi(answer("/api/games", body, 422))


def test_the_games_data_in_a_state_is_typed(mover):
    state, path = mover.state(since=0, preview=True), f"/api/tables/{mover.table_id}"
    check_against_openapi(answer(path, state))
    for wrong in (
        {"view": {**state["view"], "turns": "many"}},
        {"legal": [{"type": "cheat"}]},
        {"events": [{"type": "cheated", "seq": 1}]},
        {"preview": {"advice": "cheat"}},
    ):
        with pytest.raises(jsonschema_rs.ValidationError):
            check_against_openapi(answer(path, {**state, **wrong}))
