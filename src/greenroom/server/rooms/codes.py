"""A room's code: six letters to read off a TV or say across a table."""

import re
import secrets

# Without vowels, a code spells no word and no route. L goes too, as it passes for I and 1.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 6
# A doubled letter is easily misheard, and the rest are abuse with its vowels left out.
_UNFIT = re.compile(
    r"(.)\1|F[CKQ]|[CK]NT|SHT|N[GJ]|FG|DCK|DK|CK|PRN|WTF|STF|TWT|BTCH|BCH|PS|SX|NZ|JZ|JW|WNK|RP|KYS|KK|CM|RTD|SPC|PD"
)


def new_code() -> str:
    while _UNFIT.search(code := "".join(secrets.choice(LETTERS) for _ in range(LENGTH))):
        pass
    return code


def as_typed(text: str) -> str:
    """In any letter case, and with the spaces or dashes that people put in."""
    return re.sub(r"[\s-]", "", text).upper()
