"""Normalises roles as people write them, so that they can be compared."""

import re
from functools import lru_cache

from greenroom.games.rockening.edition.cards import Member

CORE_ROLES = ("vocals", "guitar", "bass", "drums")

_MAIN = {
    # Bass comes first, so that a card's "bass and guitar" is read as bass.
    "bass": "bass, bassist, basses, bass guitar, bass guitarist, bass player",
    "drums": "drums, drum, drummer, drummers, drumming, bass drum",
    "guitar": "guitar, guitars, guitarist, guitarists",
    "vocals": "vocals, vocal, vocalist, vox, singer, singers, singing, sings, rapper",
    "keys": "keys, keyboard, keyboards, keyboardist, piano, pianist, synth, synths, synthesizer, "
    "synthesiser, organ, organist",
}
_OTHER = {
    "accordion": "accordion, accordionist",
    "bagpipes": "bagpipes",
    "banjo": "banjo, banjoist",
    "cello": "cello, cellist",
    "clarinet": "clarinet, clarinettist, bass clarinet",
    "flute": "flute, flautist, flutist",
    "harmonica": "harmonica, mouth organ",
    "harp": "harp, harpist",
    "harpsichord": "harpsichord",
    "kazoo": "kazoo",
    "mandolin": "mandolin",
    "oboe": "oboe",
    "pedal steel": "pedal steel, steel guitar, pedal steel guitar",
    "sax": "sax, saxophone, saxophonist",
    "theremin": "theremin",
    "trombone": "trombone, trombonist",
    "trumpet": "trumpet, trumpeter",
    "tuba": "tuba",
    "turntables": "turntables, turntable",
    "ukulele": "ukulele",
    "violin": "violin, violinist, fiddle, fiddler",
    "xylophone": "xylophone",
}
_SLANG = {
    "bass": "low end, bottom end, four string, low notes, upright",
    "drums": "skins, sticks, kit, tubs, backbeat, timekeeper",
    "guitar": "axe, ax, axeman, six string, shredder, riffs, strat",
    "vocals": "voice, frontman, frontwoman, frontperson, front man, front woman, mc, rap, mic, microphone, "
    "pipes, crooner, diva, screamer, soprano, tenor, harmonies",
    "keys": "ivories, keytar",
}
_KEYBOARDS = ("harpsichord", "accordion")


def _by_name(names: dict[str, str]) -> dict[str, str]:
    return {name: role for role, listed in names.items() for name in listed.split(", ")}


PLAIN_NAMES = _by_name(_MAIN | _OTHER)
"""The role that each unmistakable word or phrase names."""
SLANG_NAMES = _by_name(_SLANG)

_NAME = re.compile(rf"\b(?:{'|'.join(sorted(PLAIN_NAMES | SLANG_NAMES, key=len, reverse=True))})\b")


def _spelling(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _named(text: str, names: dict[str, str]) -> list[str]:
    return [names[name] for name in _NAME.findall(_spelling(text)) if name in names]


@lru_cache(4096)
def role_of(text: str) -> str:
    """The same word for "Drummer" and "drums", or for "lead guitar" and "axe"."""
    named = _named(text, PLAIN_NAMES) or _named(text, SLANG_NAMES)
    return next((role for role in _MAIN if role in named), _spelling(text))


def roles_of(member: Member) -> tuple[str, ...]:
    return _roles(member.roles)


@lru_cache(4096)
def _roles(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(role_of, texts))))


def is_meant(role: str, named: str) -> bool:
    """Whether a card's role is the one that was named, as "fiddle" is a violin and a harpsichord has keys."""
    return named in (role, *_named(role, PLAIN_NAMES)) or (named == "keys" and role in _KEYBOARDS)


def readings(member: Member, text: str) -> tuple[str, ...]:
    """The roles that a member may be taken to fill when they are cast with these words.

    Only the plain name of something that they do not play counts against them. Any other words stand for
    what their card says.
    """
    return _readings(member.roles, text)


@lru_cache(8192)
def _readings(texts: tuple[str, ...], text: str) -> tuple[str, ...]:
    """Kept by roles and not by member, as there are far fewer of those."""
    own = _roles(texts)
    if _spelling(text) in map(_spelling, texts):
        return (role_of(text),)
    plain, slang = _named(text, PLAIN_NAMES), _named(text, SLANG_NAMES)
    meant = [
        role
        for role in own
        if any(is_meant(role, named) for named in plain + slang)
        or (role not in _MAIN and f" {role} " in f" {_spelling(text)} ")
    ]
    return tuple(dict.fromkeys(meant or plain or [*own, *slang] or [""]))
