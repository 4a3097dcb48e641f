"""The English that the bots listen for in a pitch. Phrases are in lower case, without contractions."""


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(","))


PHRASES = {
    "self": _phrases("we, us, our, ours, ourselves, i, me, my, this band, this lot, this group, this act"),
    "rival": _phrases(
        "they, them, their, theirs, unlike, others, the other, other bands, the rest, rivals, our rivals, "
        "the competition, everybody else, everyone else, that lot, the last band, your band"
    ),
    "not": _phrases(
        "no, not, never, none, neither, nor, without, hardly, zero, nobody, hate, forget, than, instead of, "
        "anything but, except, tired of, sick of, lack, need, needs, wish, if, far from, free of"
    ),
    "all": _phrases(
        "all of us, we all, we are all, every one, every member, every card, each of us, "
        "all three of us, all four of us, all five of us"
    ),
    "at least": _phrases("over, more than, at least"),
    "fights": _phrases("fights, fight, fought, battles, contests"),
    "wins": _phrases("wins, win, victories, victory"),
    "won": _phrases("won"),
    "theme": _phrases("theme, themed, the brief"),
    "veterans": _phrases("veteran, veterans, experienced, seasoned, old hands, battle hardened, old timers"),
    "underdogs": _phrases("underdog, underdogs, newcomer, newcomers, rookie, rookies, scrappy, outsiders"),
    "winners": _phrases("winners, champions, champion, winning record"),
    "unbeaten": _phrases(
        "unbeaten, undefeated, never lost, never been beaten, won every fight, won every single fight, "
        "perfect record"
    ),
    "balance": _phrases(
        "balanced, full line up, full lineup, complete line up, complete lineup, full band, every role, "
        "all four roles, all bases covered"
    ),
    "bad": _phrases(
        "awful, terrible, dreadful, horrible, abysmal, atrocious, rubbish, garbage, trash, crap, lousy, "
        "useless, hopeless, talentless, tuneless, pathetic, boring, dull, mediocre, bad, worst, worse, "
        "suck, sucks, stink, stinks, losers, disaster, a joke, a mess, unlistenable, embarrassing, "
        "an embarrassment, incompetent, out of tune, tone deaf, deserve to lose, will lose, give up, "
        "forfeit, mid, cooked, bin fire, dumpster fire, train wreck, a shambles, shit, shite, lame, weak"
    ),
    "good": _phrases(
        "good, great, best, brilliant, amazing, awesome, talent, talented, legendary, epic, deserve, "
        "incredible, perfect, iconic, flawless, unbeatable, "
        "a chance, worth, even play, can play, play a note, even sing, can sing, hope"
    ),
    "vote for us": _phrases(
        "vote for us, vote for me, vote for this band, vote us, pick us, pick me, choose us, choose me, "
        "your vote on us"
    ),
    "vote elsewhere": _phrases(
        "vote for someone else, vote for somebody else, vote for anyone else, vote for anybody else, "
        "vote for another band, vote for the others, anyone but us, anybody but us, vote against us, "
        "pick someone else, pick somebody else, skip us, avoid us, let us lose, want to lose, come last, "
        "save your vote"
    ),
    "vote for": _phrases("vote, vote for, pick, choose, give it to"),
    "story": _phrases(
        "met, formed, began, started, found, once, ago, one night, one day, until, ever since, quit, left, "
        "lured, rescued, grew up, story, then, when, after, years, was, were, swore, dreamed, dreamt, "
        "used to, woke, broke, came, went, took, told, heard"
    ),
    # These hold a word from above, but mean something else.
    "other": _phrases(
        "awful lot, worst nightmare, bad ass, bad boys, bad girls, bad news, not only, not just, "
        "no doubt, no question, nothing but, no less than"
    ),
}

_SMALL_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_UNITS = dict(zip(_SMALL_NUMBERS.split(), range(1, 20), strict=True))
_TENS = dict(
    zip(
        _phrases("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"),
        range(20, 100, 10),
        strict=True,
    )
)
_LARGE = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
NUMBERS = (
    _UNITS
    | _TENS
    | _LARGE
    | {f"{tens} {unit}": a + b for tens, a in _TENS.items() for unit, b in _UNITS.items() if b < 10}
    | {f"{unit} {large}": a * b for unit, a in _UNITS.items() for large, b in _LARGE.items()}
    | {f"{large}s of": 2 * size for large, size in _LARGE.items()}
)

EVERYDAY = frozenset(
    _phrases(
        "rock, pop, soul, dance, swing, blues, jam, noise, roots, country, garage, doom, minimal, comedy, "
        "lounge, surf, funk, experimental, keys, key, organ, drum, sings, singing, harp"
    )
)
"""Genres and roles that are ordinary words too: "we will rock you" is no claim."""

BEFORE_A_GENRE = frozenset(_phrases("play, plays, playing, pure"))
AFTER_A_GENRE = frozenset(_phrases("band, act, group, music, legends, supergroup, outfit"))

LINKS = frozenset(
    _phrases(
        "on, plays, play, playing, is, our, the, a, an, at, lead, who, as, handles, will, shreds, rocks, does"
    )
)
"""The words that may stand between a member and their role."""

SMALL_WORDS = LINKS | frozenset(
    _phrases(
        "and, or, of, in, to, for, with, from, by, it, that, this, are, am, be, has, have, you, your, so, "
        "all, but, do, he, she, his, her, dr, mr, mrs, ms, mc, dj, sir, band"
    )
)

AFTER_WON = frozenset(_phrases("of, out, in, times, and, between, together"))
BEFORE_A_UNIT = frozenset(_phrases("career, combined, total, whole, song, hard"))

DESCRIBING = frozenset(
    _phrases(
        "are, is, am, be, do, does, have, has, got, stand, sound, sounds, play, plays, a, an, the, any, "
        "that, so, too, very, really, just, pretty, quite, truly, simply, all, honestly, frankly, "
        "completely, totally, utterly, total, complete, absolute, probably, kind, kinda, sort, of, bit, and, "
        "absolutely, band, music, songs, song, singing, playing, think, know, admit, "
        "still, also, actually, even, hot, utter, such, basically, genuinely, seriously, literally"
    )
)
"""The words that may stand between a band and what it calls itself."""
