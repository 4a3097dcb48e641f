"""Gigs that cost a test little."""

import json
from datetime import date

from tests.databases import sql
from tests.server.clients import ok

DAY = date(2026, 3, 5)


def book_gig(server, game, **options):
    """That day's gig, as if somebody had played it, against two casual bots. Returns its page's route."""
    opponents = [
        {"name": name, "level": "casual", "badge": badge} for name, badge in (("Wah", "bolt"), ("Dot", "gem"))
    ]
    line_up = json.dumps({"rules": 1, "options": options, "opponents": opponents})
    sql(server.database, "INSERT INTO gigs VALUES (?, ?, ?)", game, str(DAY), line_up)
    return f"#/gig/{game}/{DAY}"


def first_try(friend, game):
    body = {"name": friend.name, "pace": "instant"}
    return friend.at(ok(friend.call("PUT", f"/gigs/{game}/{DAY}/tries/1", body))["table"])
