"""Measure how themes are read, and how many cards fit each ready one: python bench/themes.py"""

import sys
from collections.abc import Iterator
from pathlib import Path

import greenroom
from greenroom.games.rockening.edition.cards import Band, Member
from greenroom.games.rockening.edition.themes import read_theme, ready_themes
from greenroom.games.rockening.edition.themes.vocabulary import listed, vocabulary
from greenroom.kernel.game import rules_of

READY = range(15, 51)
LEAST_SENSIBLE = 0.8


def batches() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            cases = found[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            cases.append(line)
    return found


def misreadings(case: str) -> Iterator[str]:
    """Each label is tried as a card that has only that genre or role."""
    text, fitting, others = (part.strip() for part in case.split("|"))
    for labels, should_fit in ((fitting, True), (others, False)):
        for label in listed(labels):
            roles, genres = ((label[1:],), ()) if label[0] == "@" else ((), (label,))
            if (read_theme(text).fit(Band("X", (Member("X", roles),), 1, 0, genres)) > 0) != should_fit:
                yield f"{label} should {'' if should_fit else 'not '}fit"


def main() -> int:
    missed = False
    print(f"Words and phrases known: {sum(entry.kind != 'grammar' for entry in vocabulary().values())}")
    for name, cases in batches().items():
        wrong = {case.split("|")[0].strip(): faults for case in cases if (faults := list(misreadings(case)))}
        warned = [text for text in wrong if read_theme(text).wanted.words + read_theme(text).unwanted.words]
        print(f"\nBatch {name}: {len(cases) - len(wrong)} of {len(cases)} read as labelled.")
        print(f"Of the others, {len(warned)} had a word that was reported as not understood (*).")
        for text, faults in wrong.items():
            print(f"  {'*' if text in warned else ' '} {text}: {'; '.join(faults)}")
        missed |= 1 - len(wrong) / len(cases) < LEAST_SENSIBLE
    bands = rules_of(greenroom.load("rockening")).edition.bands
    print(f"\nStandard cards that fit each ready theme, for a target of {READY[0]} to {READY[-1]}:")
    for texts in ready_themes().values():
        for text in texts:
            fitting = sum(read_theme(text).fit(band) > 0 for band in bands)
            print(f"  {fitting:3} {text}{'' if fitting in READY else '  MISSED'}")
            missed |= fitting not in READY
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
