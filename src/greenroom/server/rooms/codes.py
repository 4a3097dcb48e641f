"""A room's code: six letters to read off a TV or say across a table."""

import re
import secrets

# Without vowels, a code spells no word and no route. L goes too, as it passes for I and 1.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6
# Abuse, with its vowels left out.
_RUDE = """
    BCH BDSM BJ BSTR BTCH CHNK CK CM CNT DK DMN FC FG FK FQ GK GTF HJ JW JZ KNT MF NG NJ NZ
    PD PNS PRN PS QNT RP RTD SHT SMN SPC SPRM STD STF SX TRD TWT VGN WHR WNK WTF
"""
# A doubled letter is easily misheard.
_UNFIT = re.compile("|".join([r"(.)\1", *_RUDE.split()]))


def new_code() -> str:
    while _UNFIT.search(code := "".join(secrets.choice(LETTERS) for _ in range(LENGTH))):
        pass
    return code


def as_typed(text: str) -> str:
    """In any letter case, and with the spaces or dashes that people put in."""
    return re.sub(r"[\s-]", "", text).upper()
