"""An uploaded edition or record that is not Unicode is read, and the answer names its encoding."""

import json

import pytest

import greenroom
from tests.server.clients import bearer, ok

ENCODINGS = pytest.mark.parametrize(("encoding", "named"), [("cp1252", "Windows-1252"), ("utf-16", None)])


@ENCODINGS
def test_an_edition(api, encoding, named):
    table = api.table("band-manager", ["human"] * 3)
    host = table.join("Ann")
    text = api.http.get("/api/games/band-manager/edition").text.replace('"Standard"', '"Café"')
    answer = api.http.put(
        f"/api/tables/{table.id}/edition", content=text.encode(encoding), headers=bearer(host.token)
    )
    assert ok(answer).get("encoding") == named
    assert host.state()["edition"] == "Café"


@ENCODINGS
def test_a_record(api, encoding, named):
    record = greenroom.load("band-manager").start(seed=1).record()
    record["edition"]["name"] = "Café"
    raw = json.dumps(record, ensure_ascii=False).encode(encoding)
    assert ok(api.http.post("/api/records", content=raw)).get("encoding") == named
