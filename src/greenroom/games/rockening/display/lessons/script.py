"""The words that the Rockening's chapters are written in. A card's id is its band's name."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import Edition
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.view import AuctionView, RockView
from greenroom.kernel.codec import to_json
from greenroom.kernel.hooks import lessons
from greenroom.kernel.parts import Move

Say: TypeAlias = lessons.Say[RockView]
Ask: TypeAlias = lessons.Ask[RockView]
Play: TypeAlias = lessons.Play[RockView]
Scene: TypeAlias = lessons.Scene[RockView]
Chapter: TypeAlias = lessons.Chapter[RockView]
Plan: TypeAlias = Callable[[RockView], Move]

YOU, FUZZ, TEMPO, ECHO = range(4)
"""Play passes to the right, so the last seat follows the learner."""

_DECK_SIZE = 10
_RIVALS = (
    ["Lady Metronome", "Funk Drawer", "The Extension Leads", "Polka Face"],
    ["Kazoo Authority", "Groove Armadillo", "Imposter Syndrum", "Lint"],
    ["Night Bus Romeo", "Lasagne Overdrive", "Dad's New Hobby", "Cactus Hug"],
)


def chapter(
    standard: Edition,
    name: str,
    title: str,
    about: str,
    *,
    basic: bool = False,
    deck: Sequence[str],
    rivals: int = 2,
    steps: Sequence[lessons.Step[RockView]],
    **options: object,
) -> Chapter:
    """A deck is drawn in order as far as the hand, the turned-up card and, for who starts, one more."""
    named = [deck, *_RIVALS[:rivals]]
    bands = {band.band: band for band in standard.bands}
    small = [band for band in bands.values() if band.fights < 8 and not any(band.band in d for d in named)]
    decks = [
        [*(bands[n] for n in d), *small[seat :: len(named)]][:_DECK_SIZE] for seat, d in enumerate(named)
    ]
    first = max(decks, key=lambda cards: cards[3].wins / cards[3].fights)
    return Chapter(
        name=name,
        title=title,
        about=about,
        basic=basic,
        rivals=("Fuzz", "Tempo", "Echo")[:rivals],
        options={
            "decks": [[{**to_json(band), "id": band.band, "standard": True} for band in d] for d in decks],
            **options,
        },
        draws=[band.band for d in decks for band in d[: 5 if d is first else 4]],
        steps=steps,
    )


def auction(view: RockView) -> AuctionView:
    if view.auction is None:
        raise LookupError("There is no auction.")
    return view.auction


def bid(*cards: str, blind: int = 0, promise: str = "") -> Plan:
    def plan(view: RockView) -> Move:
        draft = auction(view).draft
        more = blind - draft.blind
        return (
            *(act.RemoveCard(card) for card in draft.cards if card not in cards),
            *(act.AddCard(card) for card in cards if card not in draft.cards),
            *[act.AddBlind() if more > 0 else act.RemoveBlind()] * abs(more),
            *([] if draft.promise == promise else [act.Promise(promise)]),
            act.MakeBid(),
        )

    return plan


def take_bid(seat: int) -> Plan:
    return lambda view: tuple(act.TakeBid(seat, b.revision) for b in auction(view).bids if b.seat == seat)


def present(name: str, pitch: str) -> Plan:
    """Each card that is not cast yet gives a member whose role is new to the band, if it has one."""

    def plan(view: RockView) -> Move:
        parts, casts = view.line_up.parts, []
        roles = {part.role for part in parts}
        for card in sorted(view.hand, key=lambda card: len(card.members)):
            if all(part.card != card for part in parts):
                played = [member.roles[0] for member in card.members]
                member = next((place for place, role in enumerate(played) if role not in roles), 0)
                roles.add(played[member])
                casts.append(act.Cast(card.id, member, played[member]))
        return (*casts, *([] if view.line_up.name else [act.NameBand(name)]), act.Pitch(pitch))

    return plan


def quiet_turns(*seats: int, draws: Sequence[str] = ()) -> list[Play]:
    """Turns with no trade. `draws` is for the turn that follows them."""
    return [Play(seat, act.EndTurn(), draws if seat == seats[-1] else ()) for seat in seats]


def held(scene: Scene, band: str) -> Card:
    return {card.id: card for card in scene.view.hand}[band]


def roles_on(cards: Iterable[Card]) -> set[str]:
    return {role for card in cards for member in card.members for role in member.roles}


def fights(scene: Scene) -> int:
    return sum(card.fights for card in scene.view.hand)
