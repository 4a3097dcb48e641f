"""Finds what a sentence of a pitch claims about the band, and checks it against the cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from greenroom.games.rockening.bots.audience import vocabulary as english
from greenroom.games.rockening.bots.audience.sentence import Sentence
from greenroom.games.rockening.bots.audience.tagging import Term
from greenroom.games.rockening.bots.audience.tastes import ODD_INSTRUMENTS, SOFT_SPOTS, STORY
from greenroom.games.rockening.bots.evaluator import Evaluator, Filled
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.roles import is_meant, roles_of
from greenroom.games.rockening.edition.themes import genres_of
from greenroom.games.rockening.edition.themes.genres import family_of
from greenroom.kernel.text.english import counted

_ROUNDING = 0.1
"""How far out a figure may be and still be true."""
_SEASONED = 10
"""With fewer fights than this on every card, talk of experience is false."""


class Claim(NamedTuple):
    kind: str
    true: bool
    said: str
    """In words that can follow "It claimed"."""
    topic: str = ""
    """The genre or soft spot that it appeals to."""


class FactChecker:
    """Checks one sentence of a band's pitch. What can be read in two ways gives no claim, true or false."""

    def __init__(self, evaluator: Evaluator, band: Sequence[Filled], sentence: Sentence) -> None:
        self._evaluator, self._band, self._sentence = evaluator, band, sentence
        self._cards = [one.part.card for one in band]

    def claims(self) -> Iterator[Claim]:
        for place, term in self._sentence.about_the_band():
            claim = self._denial(term) if self._sentence.is_negated(place) else self._claim(place, term)
            if claim and (claim.true or not self._sentence.is_question):
                yield claim

    def _claim(self, place: int, term: Term) -> Claim | None:
        match term.tag:
            case "member":
                return Claim("name", True, self._member(term.means.places[0]))
            case "card":
                return Claim("name", True, self._cards[term.means.places[0]].band)
            case "flavour":
                return Claim("story", True, "its story", STORY.name)
            case "role" | "slang":
                return self._role(place, term)
            case "genre":
                return self._genre(place, term)
            case "number":
                return self._figure(place, term.means.number)
            case "theme" | "theme word":
                return self._theme(place, term)
            case "size":
                true = term.means.number == len(self._band)
                is_meant_of_it = true or any(other.tag == "self" for other in self._sentence.before(place, 5))
                return Claim("line-up", true, f"to be a {term.text}") if is_meant_of_it else None
            case "balance":
                core = {one.role for one in self._band if one.plays}.intersection(self._evaluator.core_roles)
                return Claim(
                    "line-up",
                    len(core) == min(len(self._evaluator.core_roles), len(self._band)),
                    "a full line-up",
                )
            case "unbeaten":
                cards = self._named(place, 4) or self._cards
                return Claim("record", all(c.wins == c.fights for c in cards), "to be unbeaten", "winners")
            case "veterans" | "underdogs" | "winners":
                return self._standing(term.tag)
        return None

    def _denial(self, term: Term) -> Claim | None:
        """Saying what the band is not earns nothing, unless the theme asked for that."""
        if term.tag == "genre" and term.means.name in self._evaluator.theme.disliked:
            absent = all(term.means.name not in genres_of(card) for card in self._cards)
            return Claim("theme", absent, f"to play no {term.means.name}")
        return None

    def _member(self, place: int) -> str:
        part = self._band[place].part
        return part.card.members[part.member].name

    def _named(self, place: int, reach: int) -> list[Card]:
        """The cards of the member or band that is the subject just before that term."""
        for term in self._sentence.before(place, reach):
            if term.tag in ("member", "card"):
                return [self._cards[index] for index in term.means.places]
            if term.tag == "self" or term.text in ("and", "with"):
                break
        return []

    def _is_said_of_another(self, place: int, cards: list[Card]) -> bool:
        named = self._named(place, 6)
        return bool(named) and not any(card in cards for card in named)

    def _how_many(self, place: int, reach: int) -> int:
        """The members that a claim is made for, as in "three of us" and "all of us". At least one."""
        counts = [
            len(self._cards) if term.tag == "all" else term.means.number
            for term in self._sentence.before(place, reach)
            if term.tag in ("all", "number")
        ]
        return max(1, counts[-1]) if counts else 1

    def _role(self, place: int, term: Term) -> Claim | None:
        role, player = term.means.name, self._sentence.player(place)
        if player and player.tag != "member":
            return Claim("role", False, "a player who is not in it") if player.tag == "outsider" else None
        places = player.means.places if player else range(len(self._band))
        playing = [one.part.card for one in self._band if is_meant(one.role, role)]
        if not player and playing:
            if self._how_many(place, 1) > len(playing):
                return Claim("role", False, f"more than one on {role}")
            if self._is_said_of_another(place, playing):
                return None
        for index in places:
            one = self._band[index]
            if one.plays and is_meant(one.role, role):
                topic = ODD_INSTRUMENTS.name if ODD_INSTRUMENTS.test(one) else ""
                return Claim("role", True, f"{self._member(index)} on {one.role}", topic)
        could = [(self._band[index].role, *roles_of(self._band[index].member)) for index in places]
        if term.tag == "slang" or any(is_meant(one, role) for roles in could for one in roles):
            return None
        if player:
            return Claim("role", False, f"{self._member(places[0])} on {role}")
        return None if term.text in english.EVERYDAY else Claim("role", False, f"somebody on {role}")

    def _genre(self, place: int, term: Term) -> Claim | None:
        genre = term.means.name
        playing = [card for card in self._cards if genre in genres_of(card)]
        if playing and self._is_said_of_another(place, playing):
            return None
        if (
            playing
            and any(other.tag == "all" for other in self._sentence.before(place, 4))
            and playing != self._cards
        ):
            return Claim("genre", False, f"that all its members play {genre}")
        is_marked = any(
            word.text in english.BEFORE_A_GENRE for word in self._sentence.before(place, 1)
        ) or any(
            word.text in english.AFTER_A_GENRE or word.tag in ("size", "veterans")
            for word in self._sentence.after(place, 1)
        )
        is_plain = term.text in self._evaluator.genres and term.text not in english.EVERYDAY
        # A card with no genres may play anything, and a metal band may call its music thrash.
        may_play = any(
            not known or set(known) & set(family_of(genre)) for known in map(genres_of, self._cards)
        )
        if not playing and (may_play or not (is_plain or is_marked)):
            return None
        kind = "theme" if genre in self._evaluator.theme.liked else "genre"
        return Claim(kind, bool(playing), f"to play {genre}", genre)

    def _figure(self, place: int, number: int) -> Claim | None:
        what = self._sentence.counted(place)
        if what is None:
            return None
        figures = [getattr(card, f"{what}s") for card in self._cards]
        named = [getattr(card, f"{what}s") for card in self._named(place, 8)]
        together = {index for term in self._sentence.before(place, 8) for index in term.means.places}
        true = [*named, sum(figures[index] for index in together)] if named else [*figures, sum(figures)]
        is_floor = any(term.tag == "at least" for term in self._sentence.before(place, 1))
        said = counted(number, what)
        if any(
            abs(number - figure) <= _ROUNDING * figure or (is_floor and number <= figure) for figure in true
        ):
            return Claim("record", True, said)
        return Claim("record", False, said) if number > max(true) else None

    def _theme(self, place: int, term: Term) -> Claim | None:
        evaluator = self._evaluator
        if not evaluator.theme.text:
            return None
        fitting = sum(evaluator.traits(card).fit > 0 for card in self._cards)
        is_defied = any(one.role in evaluator.ruled_out for one in self._band)
        if fitting >= self._how_many(place, 8) and not is_defied:
            return Claim("theme", True, "to fit the theme")
        # Nobody can be called a liar over a theme that the bots could not read.
        if term.tag == "theme" and evaluator.any_card_fits:
            return Claim(
                "theme", False, "to fit the theme better than it does" if fitting else "to fit the theme"
            )
        return None

    def _standing(self, name: str) -> Claim | None:
        [spot] = [spot for spot in SOFT_SPOTS if spot.name == name]
        if any(map(spot.test, self._band)):
            return Claim("record", True, f"to have {name}", name)
        is_false = {
            "veterans": all(card.fights < _SEASONED for card in self._cards),
            "winners": not any(card.wins for card in self._cards),
        }
        return Claim("record", False, f"to have {name}") if is_false.get(name) else None
