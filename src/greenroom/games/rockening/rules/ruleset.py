"""The edition and rules version of a match, and its ready-made actions."""

from functools import lru_cache

from greenroom.games.rockening.edition.schema import Edition
from greenroom.games.rockening.rules import actions as act
from greenroom.kernel.rules import BaseRuleset


class Ruleset(BaseRuleset[Edition]):
    def __init__(self, edition: Edition, version: int) -> None:
        super().__init__(edition, version)
        # Looking an action up costs a tenth of making one. Cards' ids are only known during play.
        cached = lru_cache(maxsize=4096)
        self.offer, self.discard = cached(act.Offer), cached(act.Discard)
        self.add_card, self.remove_card = cached(act.AddCard), cached(act.RemoveCard)
        self.cast, self.name_band = cached(act.Cast), cached(act.NameBand)
