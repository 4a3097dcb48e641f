"""Before the first turn: passion cards, backstories, the vote and the quick game."""

from bisect import insort

from greenroom.games.band_manager.edition.schema import PASSION_EACH, Suit
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.actions import KeepPassion, Tell, TradeIn, Vote
from greenroom.games.band_manager.rules.options import Options
from greenroom.games.band_manager.rules.phases.turn import begin_turn
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import BandState
from greenroom.games.band_manager.rules.stories import STORY_LIMIT, backstories
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.seats import leaders
from greenroom.kernel.text.plain import check_text


def set_up(
    ruleset: Ruleset, players: int, options: Options, chance: Chance, events: list[Event]
) -> BandState:
    _check_options(ruleset, players, options)
    state = BandState(
        players=players,
        ruleset=ruleset,
        options=options,
        phase="hire",
        hands=[[] for _ in range(players)],
        unseen=set(),
        banked=[()] * players,
        crews=list(options.crew) or [()] * players,
        career_deck=list(ruleset.career_cards),
        fan_deck=list(ruleset.fan_cards),
        boxed=ruleset.passion_cards,
        stories=[None] * players,
        votes=[None] * players,
        kicked_by=[None] * players,
    )
    events += [ev.Hired(seat, role) for seat, crew in enumerate(options.crew) for role in crew]
    if options.entourage:
        state.active = chance.choose(range(players), "first to hire")
    else:
        deal_passion(state, chance, events)
    return state


def _check_options(ruleset: Ruleset, players: int, options: Options) -> None:
    if options.quick and not ruleset.edition.quick_game:
        raise GreenroomError("This edition has no cards for the quick game. Turn that option off.")
    if options.nsfw and not ruleset.nsfw_cards:
        raise GreenroomError("This edition has no NSFW cards. Turn that option off.")
    if options.has_crew and ruleset.edition.crew is None:
        raise GreenroomError("This edition has no crew. Play it without the Entourage expansion.")
    if not options.crew:
        return
    if options.entourage:
        raise GreenroomError("Bad option: crew deals the crew and entourage drafts them. Choose one.")
    if len(options.crew) != players:
        raise GreenroomError(f"Bad option: crew: give a list for each of the {players} seats.")
    dealt = [role for crew in options.crew for role in crew]
    if twice := [role for role in dealt if dealt.count(role) > 1]:
        raise GreenroomError(f"Bad option: crew: there is only one {twice[0]}.")


def deal_passion(state: BandState, chance: Chance, events: list[Event]) -> None:
    passion, seats = list(state.boxed), range(state.players)
    state.hands = [sorted(chance.draw(passion, "passion") for _ in range(PASSION_EACH)) for _ in seats]
    events += [ev.Dealt(seat, tuple(hand)) for seat, hand in enumerate(state.hands)]
    state.boxed, state.phase = tuple(passion), "backstory"
    if not state.options.backstory:
        _goes_first(state, ev.GoesFirst(chance.choose(seats, "first player"), (), by_chance=True), events)


def legal_stories(state: BandState, seat: int) -> list[Action]:
    if state.stories[seat] is not None:
        return []
    return [Tell(backstories(state.ruleset, state.hands[seat], nsfw=state.options.nsfw)[0])]


def tell(state: BandState, seat: int, action: Tell, chance: Chance, events: list[Event]) -> None:
    if state.stories[seat] is not None:
        raise IllegalMove("You have told your backstory.")
    check_text(action.text, "A backstory", STORY_LIMIT)
    state.stories[seat] = story = action.text.strip()
    events.append(ev.Told(seat, story))
    if None not in state.stories:
        state.phase = "vote"
        state.ballots += 1


def legal_votes(state: BandState, seat: int) -> list[Action]:
    return [Vote(other) for other in range(state.players) if other != seat and state.votes[seat] is None]


def vote(state: BandState, seat: int, action: Vote, chance: Chance, events: list[Event]) -> None:
    if state.votes[seat] is not None:
        raise IllegalMove("You have voted.")
    if action.seat == seat or action.seat not in range(state.players):
        raise IllegalMove("Vote for another player's backstory.")
    state.votes[seat] = action.seat
    events.append(ev.Voted(seat, action.seat))
    if None in state.votes:
        return
    counts = tuple(state.votes.count(other) for other in range(state.players))
    best = leaders(counts)
    tied = len(best) > 1
    _goes_first(
        state, ev.GoesFirst(chance.choose(best, "first player") if tied else best[0], counts, tied), events
    )


def _goes_first(state: BandState, event: ev.GoesFirst, events: list[Event]) -> None:
    events.append(event)
    state.first = event.seat
    if state.options.quick:
        state.phase = "trade_in"
        state.active = (event.seat - 1) % state.players
    else:
        begin_turn(state, event.seat, events)


def _in_deck(state: BandState, suit: Suit, value: int) -> str | None:
    cards = state.ruleset.cards
    return min(
        (c for c in state.career_deck if (cards[c].kind, cards[c].value) == (suit, value)), default=None
    )


def legal_trades(state: BandState, seat: int) -> list[Action]:
    if seat != state.active:
        return []
    rewards = [r for r in dict.fromkeys(state.ruleset.edition.quick_game) if _in_deck(state, r.suit, r.value)]
    return [*(TradeIn(card, r.suit, r.value) for card in state.hands[seat] for r in rewards), KeepPassion()]


def trade_in(state: BandState, seat: int, action: TradeIn, chance: Chance, events: list[Event]) -> None:
    _check_turn_to_trade(state, seat)
    if action.card not in state.hands[seat]:
        raise IllegalMove("You can only trade in one of your own passion cards.")
    if all((r.suit, r.value) != (action.suit, action.value) for r in state.ruleset.edition.quick_game):
        raise IllegalMove("The quick game does not offer that card.")
    card = _in_deck(state, action.suit, action.value)
    if card is None:
        raise IllegalMove(f"The deck has no {action.suit} {action.value} left.")
    state.career_deck.remove(card)
    state.hands[seat].remove(action.card)
    insort(state.hands[seat], card)
    state.boxed += (action.card,)
    events.append(ev.TradedIn(seat, action.card, card))
    _next_trader(state, events)


def keep_passion(
    state: BandState, seat: int, action: KeepPassion, chance: Chance, events: list[Event]
) -> None:
    _check_turn_to_trade(state, seat)
    events.append(ev.KeptPassion(seat))
    _next_trader(state, events)


def _check_turn_to_trade(state: BandState, seat: int) -> None:
    if seat != state.active:
        raise IllegalMove("It is not your turn: passion cards are traded in reverse turn order.")


def _next_trader(state: BandState, events: list[Event]) -> None:
    if state.active == state.first:
        begin_turn(state, state.active, events)
    else:
        state.active = (state.active - 1) % state.players
