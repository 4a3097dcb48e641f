"""People who keep editions, as clients of a real server."""

import json

from tests.server.clients import bearer, ok


class Edition:
    def __init__(self, owner, kept):
        self.owner, self.kept, self.id = owner, kept, kept["id"]
        self.path = f"/editions/{self.id}"

    def data(self):
        return ok(self.owner.call("GET", f"{self.path}/data"))

    def ask_to_save(self, data, by=None, writer="one", revision=None):
        params = {"revision": revision or self.kept["revision"], "writer": writer}
        body, headers = json.dumps(data), bearer((by or self.owner).key)
        return self.owner.api.http.put(f"/api{self.path}/data", content=body, params=params, headers=headers)

    def change(self, **changes):
        self.kept = ok(self.ask_to_save(self.data() | changes))
        return self.kept


def ask_to_upload(owner, text):
    return owner.api.http.post("/api/editions", content=text, headers=bearer(owner.key))


def uploaded(owner, text):
    return Edition(owner, ok(ask_to_upload(owner, text)))


def copied(owner, game, **more):
    return Edition(owner, ok(owner.call("POST", "/editions/copies", {"game": game, **more})))
