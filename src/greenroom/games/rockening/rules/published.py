"""The public record: the same game, without undrawn cards, photos or the text of promises."""

from dataclasses import replace
from itertools import count
from typing import Any

from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.edition.schema import Edition
from greenroom.games.rockening.rules.options import Options
from greenroom.games.rockening.rules.phases.start import bring_decks
from greenroom.kernel.chance import RecordedChance
from greenroom.kernel.codec import to_json
from greenroom.kernel.options import read_options

PROMISE = "(a promise)"
UNDRAWN = "(undrawn)"


def published(edition: Edition, record: dict[str, Any]) -> dict[str, Any]:
    """Every deck is written out, starter decks too, so the outcomes that dealt them can go."""
    dealing = RecordedChance(record["chance"])
    decks = bring_decks(edition, record["players"], read_options(Options, record["options"]), dealing)
    opening = record["chance"][len(dealing.outcomes) :]
    drawn = {*opening, *(outcome for move in record["moves"] for outcome in move["chance"])}
    ids = (name for number in count(1) if (name := f"undrawn-{number}") not in drawn)
    shown = [
        [replace(card, photo=None) for card in deck if card.id in drawn]
        + [Card(UNDRAWN, (Member(UNDRAWN),), 0, 0, id=next(ids)) for card in deck if card.id not in drawn]
        for deck in decks
    ]
    return {
        **record,
        "options": {**record["options"], "decks": to_json(shown)},
        "chance": opening,
        "moves": [
            {**move, "actions": list(map(_without_promise_text, move["actions"]))} for move in record["moves"]
        ],
    }


def _without_promise_text(action: dict[str, Any]) -> dict[str, Any]:
    is_promise = action["type"] == "promise" and action.get("text", "").strip()
    return {**action, "text": PROMISE} if is_promise else action
