"""Without memory aids a bot remembers nothing, and guesses that the others hold their share of the fans."""

from dataclasses import replace

from greenroom.games.band_manager.rules.imagine import sight_of
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import hands_are_hidden
from greenroom.games.band_manager.rules.view import BandView


def with_guessed_hands(ruleset: Ruleset, view: BandView) -> BandView:
    """The view with memory aids that the seat would have if its guess were right.

    The guess draws no chance, so that it hardly changes from one step of a negotiation to the next. Career
    cards stay unknown: bots that guess them too open tours that nobody can fill.
    """
    if not hands_are_hidden(view.options, view.phase):
        return view
    sight = sight_of(ruleset, view)
    hands, players = sight.hands, view.players
    hidden = {seat: n for seat, hand in enumerate(hands) if (n := players[seat].hand_size - len(hand))}
    # Each hand's places are spread evenly through the deal, so each gets cards in proportion to its size.
    places = sorted(((place + 0.5) / n, seat) for seat, n in hidden.items() for place in range(n))
    cards = [*_spread(sight.fans, view.fan_deck), *sight.passion]
    for (_, seat), card in zip(places, cards, strict=False):
        hands[seat].append(card)
    guessed = tuple(replace(p, shown=tuple(sorted(hand))) for p, hand in zip(players, hands, strict=True))
    most = ruleset.edition.fans_to_win - 1
    return replace(
        view,
        options=replace(view.options, memory_aids=True),
        players=guessed,
        scores=tuple(min(most, ruleset.fans_in(player.shown + player.banked)) for player in guessed),
    )


def _spread(pool: list[str], in_deck: int) -> list[str]:
    """As many as are not in the deck, at even steps through a pool that is in order of value."""
    count = len(pool) - in_deck
    return [pool[len(pool) * (2 * step + 1) // (2 * count)] for step in range(count)]
