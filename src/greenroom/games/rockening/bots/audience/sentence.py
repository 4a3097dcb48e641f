"""The little grammar that the bots know: who a sentence is about, what it denies and what it counts."""

from collections.abc import Iterator, Sequence

from greenroom.games.rockening.bots.audience import vocabulary as english
from greenroom.games.rockening.bots.audience.tagging import Term

_NEGATION_REACH = 5


class Sentence:
    """A `place` is the index of one of its terms."""

    def __init__(self, terms: list[Term]) -> None:
        self.terms = terms
        self.is_question = "?" in terms[-1].after

    def about_the_band(self) -> Iterator[tuple[int, Term]]:
        """Leaves out all from a mention of a rival to the next of the band itself."""
        ours = True
        for place, term in enumerate(self.terms):
            ours = term.tag in ("self", "all", "member", "vote for us") or (ours and term.tag != "rival")
            if ours:
                yield place, term

    def before(self, place: int, reach: int) -> list[Term]:
        """The terms before that one in its clause, the nearest first."""
        found: list[Term] = []
        for term in reversed(self.terms[max(0, place - reach) : place]):
            if term.ends_clause:
                break
            found.append(term)
        return found

    def after(self, place: int, reach: int) -> list[Term]:
        found: list[Term] = []
        for earlier, term in zip(self.terms[place:], self.terms[place + 1 : place + 1 + reach], strict=False):
            if earlier.ends_clause:
                break
            found.append(term)
        return found

    def is_negated(self, place: int, by: Sequence[str] = ()) -> bool:
        before = self.before(place, _NEGATION_REACH)
        return any(term.tag == "not" and (not by or term.text in by) for term in before)

    def player(self, place: int) -> Term | None:
        """Whom a role is given to: "Ann on drums", "Ann: drums" or "drummer Ann"."""
        before = self.terms[max(0, place - 4) : place]
        links = 0
        while before and before[-1].text in english.LINKS and not before[-1].ends_clause:
            before, links = before[:-1], links + 1
        # In "Ann, our drummer" the comma joins, and in "Ann, drums from Bo" it divides.
        is_joined = before and (
            "," not in before[-1].after or self.terms[place - links].text in ("our", "who")
        )
        if is_joined and before[-1].tag in ("member", "outsider"):
            return before[-1]
        if (after := self.after(place, 1)) and after[0].tag in ("member", "outsider"):
            return after[0]
        is_given = links and self.terms[place - links].text in ("on", "plays")
        is_stranger = (
            is_given and before and before[-1].tag == "other" and before[-1].text not in english.SMALL_WORDS
        )
        return before[-1] if is_stranger else None

    def counted(self, place: int) -> str | None:
        """Whether a number counts wins or fights: "won 9 of 30 fights", "9 wins in 30", "Wins: 9"."""
        before, after = self.before(place, 3), self.after(place, 2)
        if before and before[0].tag == "at least":
            before = before[1:]
        following = after[0] if after else None
        if before and before[0].tag == "won":
            is_count = not following or following.tag == "fights" or following.text in english.AFTER_WON
            return "win" if is_count else None
        label = self.terms[place - 1] if place and ":" in self.terms[place - 1].after else None
        unit = next((term for term in after if term.text not in english.BEFORE_A_UNIT), label)
        if unit and unit.tag in ("wins", "fights"):
            return unit.tag.removesuffix("s")
        return None

    def runs_itself_down(self) -> bool:
        if self.is_question:
            return False
        for place, term in self.about_the_band():
            negated = self.is_negated(place, by=("no", "not", "never", "hardly", "zero", "nobody"))
            target = [other.tag for other in self.after(place, 2) if other.text != "the"][:1]
            is_for_a_rival = term.tag == "vote for" and target == ["rival"] and self._is_a_request(place)
            if term.tag == ("vote for us" if negated else "vote elsewhere") or is_for_a_rival:
                return not any(other.text in ("if", "unless", "regret", "forget") for other in self.terms)
            says_it = (term.tag == "bad" and not self.is_negated(place)) or (term.tag == "good" and negated)
            if says_it and self._is_said_of_the_band(place):
                return True
        return False

    def _is_a_request(self, place: int) -> bool:
        return all(term.text in ("please", "just", "so", "go") for term in self.before(place, 4))

    def _is_said_of_the_band(self, place: int) -> bool:
        """True of "we are awful" and "Just awful", but not of "we make the night awful"."""
        for term in self.before(place, 8):
            if term.tag in ("self", "all", "member"):
                return True
            if term.tag not in ("role", "genre", "not", "bad") and term.text not in english.DESCRIBING:
                return False
        return len(self.terms) <= 6 and not any(term.ends_clause for term in self.terms[:place])
