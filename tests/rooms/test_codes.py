import secrets

import pytest

from greenroom.server.rooms import codes


def test_a_code_is_six_letters_that_spell_nothing_and_pass_for_no_other_sign():
    made = [codes.new_code() for _ in range(500)]
    assert len(set(made)) == 500
    assert {len(code) for code in made} == {6}
    letters = set("".join(made))
    assert len(letters) >= 18
    assert all(letter.isascii() and letter.isupper() for letter in letters)
    # Without a vowel it is no word, and so no route. I, L and O pass for digits.
    assert letters.isdisjoint("AEIOUYL")


@pytest.mark.parametrize("unfit", ["FCKDBR", "BSHTMV", "DCNTBR", "NGRBDV", "BDWTFM", "KKKBDV", "BDMMRV"])
def test_abuse_without_its_vowels_and_doubled_letters_are_drawn_again(monkeypatch, unfit):
    drawn = iter(unfit + "BDMRVZ")
    monkeypatch.setattr(secrets, "choice", lambda letters: next(drawn))
    assert codes.new_code() == "BDMRVZ"


@pytest.mark.parametrize("typed", ["bdmrvz", " BDM RVZ\n", "Bdm-Rvz"])
def test_it_can_be_typed_in_any_case_and_with_spaces(typed):
    assert codes.as_typed(typed) == "BDMRVZ"
