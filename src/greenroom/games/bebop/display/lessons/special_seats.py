"""The five special seats."""

from greenroom.games.bebop.display.lessons.script import (
    FUZZ,
    YOU,
    Ask,
    Chapter,
    Play,
    Say,
    book,
    chapter,
    claim,
    dice_on,
    open_seats,
)
from greenroom.games.bebop.edition.schema import Edition
from greenroom.games.bebop.rules import actions as act
from greenroom.games.bebop.rules import events as ev

_HANDS = (["green brass", "green keys", "aqua percussion"], ["red brass", "aqua brass", "purple keys"])


def extra_moves(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "extra-moves",
        "Insta-Book and Double Claim",
        "Two seats that get more done in a turn, and the limit of three open seats.",
        supply={"basic": 4, "insta_book": 1, "double_claim": 1},
        seats=(["C3 green brass", "B4"], ["E4 red keys", "D4"]),
        hands=_HANDS,
        steps=[
            Ask(
                "In a full game, five of your seats are special. "
                "An Insta-Book is claimed and booked in one turn. Put yours on C4, and keep your dice.",
                claim("C4", "insta_book"),
                "This time put the Insta-Book on C4, and do not reroll.",
                lambda s: standard.seats.counts()[1:] == (1,) * 5 and "C4" not in s.view.placed,
            ),
            Ask(
                "You must book it at once, so nobody can get in your way. "
                "Book your green brass there, for 2 points.",
                book("green brass", "C4"),
                "The green brass matches the die beside it. Book that one.",
                lambda s: (
                    s.after(book("green brass", "C4")).view.scores[YOU] == 2
                    and not s.allows(book("green brass", "B4"))
                ),
            ),
            Ask(
                "Take a new die, as after any booking. Draw one from the bag.",
                act.TAKE_FROM_BAG,
                "This time, draw from the bag.",
            ),
            Play(FUZZ, claim("B1")),
            Ask(
                "A Double Claim gets you two seats in one turn. Put yours on D2, and keep your dice.",
                claim("D2", "double_claim"),
                "This time put the Double Claim on D2, and do not reroll.",
            ),
            Ask(
                "Now claim the second seat. Put a basic one on C2, and keep your dice again.",
                claim("C2"),
                "This time claim C2, and do not reroll.",
            ),
            Play(FUZZ, claim("D1")),
            Say(
                "You have three open seats, which is the limit. "
                "You have to book one before you can claim again.",
                lambda s: (
                    open_seats(s, YOU) == ["B4", "C2", "D2"] and {a.type for a in s.view.legal} == {"book"}
                ),
                at="hex=B4 hex=C2 hex=D2",
            ),
        ],
    )


def boot(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "boot",
        "The Boot",
        "Lose an open seat, and take one back.",
        supply={"basic": 5, "boot": 1},
        first=FUZZ,
        seats=(["C3 green brass", "C4"], ["E4 red keys", "B3"]),
        hands=_HANDS,
        steps=[
            Say(
                "You have an open seat on C4, beside your green die. "
                "But an open seat is not safe while a rival still has their Boot.",
                lambda s: open_seats(s, YOU) == ["C4"] and s.allows(*claim("C4", "boot"), seat=FUZZ),
                at="hex=C4",
            ),
            Play(FUZZ, claim("C4", "boot")),
            Say(
                "Fuzz’s Boot has taken C4. "
                "Your seat came back to you, so you can place it again, but you have lost the spot.",
                lambda s: s.last(ev.Booted).seat == YOU and s.view.players[YOU].supply["basic"] == 4,
                at="hex=C4",
            ),
            Ask(
                "A Boot cannot be booted, but Fuzz’s basic seat on B3 can. "
                "Put your own Boot there, and keep your dice.",
                claim("B3", "boot"),
                "This time put your Boot on Fuzz’s seat at B3, and do not reroll.",
                lambda s: not s.allows(*claim("C4", "boot")),
            ),
            Say(
                "B3 is yours. Each player has one Boot for the whole game, "
                "and a seat that has a die is always safe from it.",
                lambda s: (
                    open_seats(s, YOU) == ["B3"]
                    and standard.seats.boot == 1
                    and s.last(ev.Booted).seat == FUZZ
                ),
                at="hex=B3",
            ),
        ],
    )


def extra_hexes(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "extra-hexes",
        "VIP and Backstage Pass",
        "Two seats that go where no other can.",
        supply={"basic": 3, "vip": 1, "backstage_pass": 1, "boot": 1},
        seats=(["B2 green brass", "B3 green brass"], ["B1 red keys", "D3 aqua keys"]),
        hands=_HANDS,
        steps=[
            Ask(
                "Only a VIP seat may go on a VIP hex, and no stage waits for that hex. "
                "Put your VIP seat on A4, and keep your dice.",
                claim("A4", "vip"),
                "This time put the VIP seat on A4, and do not reroll.",
                lambda s: not s.allows(*claim("A4")) and s.last(ev.Performed).stage == "A2",
            ),
            Play(FUZZ, claim("D4")),
            Ask(
                "A Backstage Pass may go on a stage that has performed, as the top one has. "
                "Put yours on A3, and keep your dice.",
                claim("A3", "backstage_pass"),
                "This time put the Backstage Pass on A3, and do not reroll.",
                lambda s: not s.view.stages["A2"] and not s.allows(*claim("C1", "backstage_pass")),
            ),
            Play(FUZZ, book("red brass", "D4")),
            Play(FUZZ, act.TAKE_FROM_BAG, shown=False),
            Ask(
                "Dice on these seats join families like any others. "
                "Book your green brass on A3, for 3 points.",
                book("green brass", "A3"),
                "This time, book the green brass on A3.",
                lambda s: s.after(book("green brass", "A3")).last(ev.Booked).points == 3,
            ),
            Say(
                "These two seats let a family grow where basic seats cannot go. "
                "Neither of them can be booted.",
                lambda s: (
                    dice_on(s, "A3") == ["green brass"]
                    and s.after(act.TAKE_FROM_BAG).allows(*claim("C3", "boot"), seat=FUZZ)
                    and not s.after(act.TAKE_FROM_BAG).allows(*claim("A4", "boot"), seat=FUZZ)
                ),
                at="hex=A3 hex=A4",
            ),
        ],
    )
