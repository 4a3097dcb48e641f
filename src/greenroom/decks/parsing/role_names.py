"""One name for each role, however it is written."""

import re
from functools import lru_cache

from greenroom.decks.strings import clean_line, lookup_key, vocabulary

_SPELLINGS = {
    "vocals": "vocal, vocalist, vox, voc, voice, singer, singing, sings, gesang, sänger, sängerin, chant, "
    "chanteur, chanteuse, voz, cantante, voce, zang, вокал, ボーカル",
    "guitar": "guitarist, gtr, guit, gitarre, gitarrist, guitare, guitariste, guitarra, chitarra, gitaar, "
    "гитара, ギター",
    "bass": "bassist, bass guitar, bass guitarist, electric bass, basse, bassiste, bajo, baixo, basso, бас, "
    "ベース",
    "drums": "drum, drummer, drumming, drum kit, drumkit, drum set, schlagzeug, schlagzeuger, batterie, "
    "batteur, batería, batteria, барабаны, ударные, ドラム",
    "keys": "keyboard, keyboardist, kbd, tasten, clavier, teclado, tastiere, клавишные, キーボード",
    "backing vocals": "backing vocal, backing vocalist, backing singer, backup vocals, backup singer, bv, "
    "background vocals, backing vox",
    "lead vocals": "lead vocal, lead vocalist, lead singer, lead vox",
    "lead guitar": "lead guitarist",
    "rhythm guitar": "rhythm guitarist",
    "piano": "pianist, klavier",
    "synth": "synthesizer, synthesiser, synthesist",
    "organ": "organist",
    "percussion": "percussionist, perc",
    "saxophone": "sax, saxophonist",
    "trumpet": "trumpeter",
    "trombone": "trombonist",
    "violin": "violinist",
    "fiddle": "fiddler",
    "cello": "cellist",
    "flute": "flautist, flutist",
    "clarinet": "clarinetist, clarinettist",
    "harp": "harpist",
    "banjo": "banjoist",
    "accordion": "accordionist",
    "ukulele": "uke, ukelele",
    "double bass": "upright bass, double bassist",
    "rap": "rapper, rapping",
    "production": "producer",
    "lyrics": "lyricist",
    "songwriting": "songwriter",
}
_OTHERS = vocabulary(
    "acoustic guitar, electric guitar, slide guitar, pedal steel, lap steel, mandolin, sitar, bouzouki, "
    "lute, oud, viola, strings, horn, horns, french horn, brass, tuba, oboe, bassoon, recorder, whistle, "
    "harmonica, melodica, bagpipes, kazoo, theremin, keytar, harpsichord, xylophone, glockenspiel, marimba, "
    "vibraphone, tambourine, triangle, cowbell, bongos, congas, tabla, washboard, spoons, didgeridoo, dj, "
    "mc, turntables, sampler, samples, beats, beatbox, drum machine, programming, laptop, electronics, "
    "hurdy gurdy"
)
_ROLES = {name: name for name in _OTHERS} | {
    spelling: role for role, others in _SPELLINGS.items() for spelling in [role, *vocabulary(others)]
}
_PLAYER = re.compile(r"^(?:on|plays) | players?$")


@lru_cache(maxsize=4096)
def known_role(text: str) -> str | None:
    words = _PLAYER.sub("", lookup_key(text))
    return _ROLES.get(words) or _ROLES.get(words.removesuffix("s"))


def role_name(text: str) -> str:
    """The name that a role goes by: "Drummer" is "drums". One that we do not know is only lower-cased."""
    return known_role(text) or clean_line(text).lower()
