"""A bot's pitch: true things about its band, and an answer to an earlier pitch."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from greenroom.games.rockening.bots.audience.hearing import hear
from greenroom.games.rockening.bots.audience.reasons import clipped
from greenroom.games.rockening.bots.audience.tastes import ODD_INSTRUMENTS, UNDERDOGS, VETERANS, WINNERS
from greenroom.games.rockening.bots.audience.voting import Act
from greenroom.games.rockening.bots.evaluator import Evaluator, Filled
from greenroom.games.rockening.edition.themes import genres_of
from greenroom.games.rockening.rules.terms import PITCH_LIMIT, SuperBand
from greenroom.kernel.text.english import counted

_MOST_FACTS = 4
_FIELD = re.compile(r"{\w+}")

_OPENINGS = (
    "You loved {who} in {card}. Now with supervision.",
    "{who} has agreed to appear, and to be on time.",
    "Everything {card} got wrong, {who} gets right here.",
    "Please be upstanding for {who}.",
    "Somebody has to say it, so I will: {who}.",
    "That shape in the dry ice is {who}.",
    "Fresh from {card}, and still in the same shirt: {who}.",
    "Hold on to your drinks. {who} is here.",
    "Do I have to say more than {who}?",
)
_STORIES = (
    "We met {who} at a bus stop years ago, and the bus never came.",
    "{who} quit {card} one night, and we were outside with sandwiches.",
    "We found {who} asleep in a flight case, and then the snoring started to sound like a hit.",
    "{who} came to read our meter, heard one chorus and never left.",
    "{who} swore off music until we took up rehearsing next door.",
    "{who} came to complain about the noise, and then stayed to make it worse.",
    "We rescued {who} from a wedding disco, years after the guests had left.",
    "{who} once took the wrong coat, and our set list was in the pocket.",
    "Our van broke down one night, and {who} was the only one who pushed.",
    "We told {who} that it was a book club, and by then the doors were locked.",
    "{who} dreamed of a quiet life until we lured them out with chips.",
    "It began when {who} dialled a wrong number, and we were too polite to say.",
)
_RECORDS = (
    "Between us we have {wins} from {fights}, and all our own teeth.",
    "We have been through {fights}, and we remember most of them.",
    "The sideboard is sagging under {wins}.",
    "After {fights} we know which end to plug in.",
)
_GENRES = (
    "{who} brings the {genre}, and will not be taking it back.",
    "For {genre}, stand near {who}.",
    "Expect {genre}. Expect it suddenly.",
    "There will be {genre}, weather permitting.",
)
_SOFT_SPOTS = {
    VETERANS: ("{who} is a veteran, and has the knees to prove it.", "We have a veteran in {who}."),
    UNDERDOGS: ("{who} is an underdog with a score to settle.", "Spare a thought for our underdog, {who}."),
    WINNERS: ("{who} has a winning record and a spare shelf.", "{who} is a champion, and mentions it."),
    ODD_INSTRUMENTS: ("Yes, that is {who} on {role}. Stay calm.", "We declared the {role} at customs."),
}
_THEMED = (
    "You asked for “{theme}”, and we took it personally.",
    "The theme is painted on our van.",
    "Look up “{theme}” and you will find our photo.",
    "We fit the theme like a damp glove.",
)
_CLOSINGS = (
    "Vote now and say you saw us first.",
    "The T-shirts are already printed.",
    "Do the right thing.",
    "Earplugs are on sale at the door.",
    "Our mothers are watching.",
    "No refunds.",
    "We own a van.",
    "The meter runs out at six.",
    "History is taking notes.",
    "You may clap now.",
    "Mind the cables on your way to the ballot.",
    "We will sign anything.",
)

_TO_A_LIE = ("{rival} claimed {said}. Have a look at their cards.", "{rival} claimed {said}. Did they, now?")
_TO_MODESTY = ("{rival} told you what to think of them, and I agree.", "We believe {rival} about themselves.")
_TO_A_GAP = (
    "{rival} forgot the {role}. We brought {who}.",
    "Did anybody hear {rival} mention {role}? We have {who} for that.",
    "{rival} may borrow {who} afterwards, since they are short of {role}.",
)
_TO_A_RECORD = (
    "{rival} can show {theirs}. We can show {wins}.",
    "Well done to {rival} on {theirs}. We stopped counting at {wins}.",
)
_TO_A_STAR = (
    "{rival} made a lot of {star}, who once carried our amps.",
    "You heard about {star} from {rival}. We passed at the audition.",
    "{rival} can keep {star}. We had first pick.",
    "With respect to {star}, {rival} peaked in the soundcheck.",
)
_TO_ANYBODY = (
    "Thank you, {rival}, for warming up the room.",
    "That was {rival}. The doors are now unlocked.",
    "We enjoyed {rival}. It gave us time to tune.",
    "{rival} will make a fine support act.",
    "A big hand for {rival}, who tried.",
    "{rival} used all the hot water, but here we are.",
    "Please return your ears from {rival} to the upright position.",
    "{rival} talk a lovely game.",
    "If {rival} could move their van, we can begin.",
)


class PitchWriter:
    """`earlier` are the bands that have been presented in this round."""

    def __init__(self, evaluator: Evaluator, band: SuperBand, earlier: Sequence[Act], rng: Random) -> None:
        self._evaluator, self._band, self._earlier, self._rng = evaluator, band, earlier, rng
        self._filled = evaluator.understand(band.parts)
        self._wins = sum(part.card.wins for part in band.parts)

    def to_edit(self) -> str:
        """A person's first draft. It gives nobody a role, so recasting cannot make it false."""
        return self._write(_OPENINGS, 0)

    def in_full(self) -> str:
        return self._write(_STORIES, _MOST_FACTS)

    def _write(self, openings: Sequence[str], facts: int) -> str:
        """It listens to each line as the audience will, since a name can turn one into a false claim."""
        rng = self._rng
        star = rng.choice([one for one in self._filled if one.plays] or self._filled)
        lines = [*self._answer(), self._line(openings, star)]
        known = list(self._facts())
        lines += rng.sample(known, min(facts, len(known)))
        pitch, rivals = "", [act.band for act in self._earlier]
        for line in (*lines, self._line(_CLOSINGS, star)):
            longer = f"{pitch} {line}".strip()
            if len(longer) <= PITCH_LIMIT:
                heard = hear(self._evaluator, replace(self._band, pitch=longer), rivals)
                pitch = pitch if heard.false or heard.stuffed or heard.runs_itself_down else longer
        return pitch

    def _facts(self) -> Iterator[str]:
        evaluator, filled, rng = self._evaluator, self._filled, self._rng
        if self._wins:
            yield self._line(_RECORDS, filled[0])
        if any(evaluator.traits(one.part.card).fit > 0 for one in filled):
            yield self._line(_THEMED, filled[0])
        if welcome := [
            one for one in filled if genres_of(one.part.card) and evaluator.traits(one.part.card).fit >= 0
        ]:
            one = rng.choice(welcome)
            yield self._line(_GENRES, one, genre=rng.choice(sorted(genres_of(one.part.card))))
        for spot, lines in _SOFT_SPOTS.items():
            if members := list(filter(spot.test, filled)):
                yield self._line(lines, rng.choice(members))

    def _answer(self) -> Iterator[str]:
        """To a pitch that went wrong, or else to the latest."""
        if not self._earlier:
            return
        slipped = [act for act in self._earlier[-2:] if act.heard.false or act.heard.runs_itself_down]
        act, anybody = (slipped or self._earlier)[-1], self._filled[0]
        rival = clipped(act.band.name)
        if act.heard.runs_itself_down:
            yield self._line(_TO_MODESTY, anybody, rival=rival)
        elif act.heard.false:
            yield self._line(_TO_A_LIE, anybody, rival=rival, said=act.heard.false[0].said)
        else:
            yield self._rng.choice(list(self._retorts(act, rival)))

    def _retorts(self, act: Act, rival: str) -> Iterator[str]:
        anybody, missing = self._filled[0], self._evaluator.gap([one.role for one in act.filled]).roles
        for one in self._filled:
            if one.plays and one.role in missing:
                yield self._line(_TO_A_GAP, one, rival=rival)
        if (theirs := sum(part.card.wins for part in act.band.parts)) < self._wins:
            yield self._line(_TO_A_RECORD, anybody, rival=rival, theirs=counted(theirs, "win"))
        if stars := [one.member.name for one in act.filled if one.member.name in act.band.pitch]:
            yield self._line(_TO_A_STAR, anybody, rival=rival, star=clipped(stars[0]))
        yield self._line(_TO_ANYBODY, anybody, rival=rival)

    def _line(self, templates: Sequence[str], one: Filled, **more: str) -> str:
        """One that nobody has used in this round, if there is any."""
        heard = " ".join(act.band.pitch for act in self._earlier)
        fresh = [line for line in templates if max(_FIELD.split(line), key=len) not in heard]
        return self._rng.choice(fresh or templates).format(
            who=one.member.name,
            role=one.role or one.part.role,
            card=one.part.card.band,
            theme=self._evaluator.theme.text,
            fights=counted(sum(part.card.fights for part in self._band.parts), "fight"),
            wins=counted(self._wins, "win"),
            **more,
        )
