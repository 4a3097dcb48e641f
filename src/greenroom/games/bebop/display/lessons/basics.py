"""The three ways to score, and how a close game is settled."""

from greenroom.games.bebop.display.lessons.script import (
    FUZZ,
    YOU,
    Ask,
    Chapter,
    Play,
    Say,
    Scene,
    book,
    chapter,
    claim,
    dice_on,
    hand,
    open_seats,
    take,
)
from greenroom.games.bebop.edition.schema import Edition
from greenroom.games.bebop.rules import actions as act
from greenroom.games.bebop.rules import events as ev


def families(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "families",
        "Seats and families",
        "Claim a seat, book a fan into it, and score with their friends.",
        basic=True,
        supply={"basic": 6},
        hands=(["green brass", "green percussion", "red keys"], ["green keys", "aqua brass", "purple keys"]),
        steps=[
            Say(
                "You seat fans at a jazz festival, for points. Each die is a fan. "
                "Its face shows what it came to hear: percussion, brass or keys.",
                lambda s: hand(s) == ["green brass", "green percussion", "red keys"],
                at="hand",
            ),
            Ask(
                "On your turn you either claim a seat or book a die into one. "
                "You have no seat yet, so claim C3, in the middle.",
                act.Claim("basic", "C3"),
                "Any empty hex would do in a game. This time, claim C3.",
                lambda s: not s.view.placed,
            ),
            Ask(
                "After a claim you may reroll one die, to get a new face. Reroll your green percussion.",
                act.Reroll("green", "percussion"),
                "This time, reroll the green die with the drum.",
                draws=["brass"],
            ),
            Play(FUZZ, claim("C2")),
            Ask(
                "It came up brass. Fuzz has claimed a seat beside yours. "
                "Now book a green brass die into your own seat.",
                book("green brass", "C3"),
                "This time, book a green die with a trumpet on C3.",
                lambda s: hand(s).count("green brass") == 2 and open_seats(s, FUZZ) == ["C2"],
            ),
            Ask(
                "A fan who sits alone scores nothing. "
                "After booking you take a new die. Take the aqua keys from the queue.",
                take("aqua keys"),
                "This time, take the aqua die with the piano.",
                lambda s: s.last(ev.Booked).points == 0,
            ),
            Play(FUZZ, book("green keys", "C2")),
            Play(FUZZ, act.TAKE_FROM_BAG, shown=False),
            Say(
                "Fuzz has booked a green die beside yours. "
                "Touching dice of one colour are a family, whoever seated them.",
                lambda s: (
                    set(s.last(ev.Booked).family) == {"C2", "C3"} and dice_on(s, "C2") == ["green keys"]
                ),
                at="hex=C2 hex=C3",
            ),
            Ask(
                "Make room in that family for your other green die. "
                "Claim C4, and keep your dice as they are.",
                claim("C4"),
                "This time claim C4, and do not reroll.",
                lambda s: "green brass" in hand(s),
            ),
            Play(FUZZ, claim("E4")),
            Ask(
                "A new die scores 1 for each die in its family with the same face, itself included. "
                "Book your other green brass.",
                book("green brass", "C4"),
                "Only a green die joins this family. Book it on C4.",
                lambda s: s.after(book("green brass", "C4")).view.scores[YOU] == 2,
            ),
            Say(
                "The family has two brass dice, so you score 2. "
                "Fuzz’s keys die is in the family, but does not match.",
                lambda s: (
                    s.last(ev.Booked).points == 2 and set(s.last(ev.Booked).family) == {"C2", "C3", "C4"}
                ),
                at="hex=C3 hex=C4",
            ),
        ],
    )


def stages(standard: Edition) -> Chapter:
    def performance(s: Scene) -> ev.Performed:
        return s.last(ev.Performed)

    def paid(s: Scene, feature: int) -> tuple[object, ...]:
        score = performance(s).features[feature]
        return score.counts, score.points, score.token

    return chapter(
        standard,
        "stages",
        "Stages and listeners",
        "Set off a performance, where the big points are.",
        basic=True,
        supply={"basic": 6},
        seats=(["B2 green brass", "C3 green keys", "B3"], ["B1 red keys", "D3 aqua brass", "E4"]),
        hands=(
            ["green brass", "purple percussion", "yellow percussion"],
            ["red brass", "aqua percussion", "purple keys"],
        ),
        steps=[
            Say(
                "This wooden stage plays brass and keys once each green hex round it has a die. "
                "Only your black seat still lacks one.",
                lambda s: s.view.stages["A2"] == ("brass", "keys") and open_seats(s, YOU) == ["B3"],
                at="hex=A2 hex=A3",
            ),
            Say(
                "The dice beside a stage listen, and so do their whole families. "
                "So your green keys listens too, through the green brass.",
                lambda s: (
                    set(performance(s.after(book("green brass", "B3"))).listeners) == {"B1", "B2", "B3", "C3"}
                ),
                at="hex=B1 hex=B2 hex=C3",
            ),
            Ask(
                "For each instrument, whoever has the most listeners with that face scores. "
                "Book your green brass into your open seat.",
                book("green brass", "B3"),
                "This stage plays brass and keys. Book your green brass on B3.",
            ),
            Say(
                "You had 2 brass listeners and Fuzz none, so you scored the 8 that brass pays. "
                "You also won its token.",
                lambda s: paid(s, 0) == ((2, 0), (8, 0), YOU),
                at="hex=B2 hex=B3",
            ),
            Say(
                "You each had 1 keys listener, so you split its 8 points. "
                "In a tie, the token goes to the player whose turn it is.",
                lambda s: paid(s, 1) == ((1, 1), (4, 4), YOU),
                at="hex=B1 hex=C3",
            ),
            Ask(
                "Now take your new die. "
                "Instead of one from the queue, you may draw one from the bag. Try that.",
                act.TAKE_FROM_BAG,
                "This time, draw from the bag.",
            ),
            Say(
                "An instrument pays less after it has scored. "
                "Brass and keys now pay 7, so early stages are worth the most.",
                lambda s: [s.edition.rating_track[place] for place in s.view.markers.values()] == [8, 7, 7],
                at="ratings",
            ),
        ],
    )


def banners(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "banners",
        "Banners and the end",
        "Turn your tokens into points.",
        basic=True,
        supply={"basic": 4},
        first=FUZZ,
        seats=(
            ["B2 green brass", "B3 green brass", "D2 purple percussion", "B4"],
            ["B1 red keys", "D1 aqua percussion", "D3 green keys", "D4 green keys"],
        ),
        hands=(["green percussion", "red brass", "yellow keys"], ["aqua brass", "purple keys"]),
        steps=[
            Say(
                "The game ends when all seats are booked: 16 each in a full game. "
                "This is the last turn, and you both have 10 points.",
                lambda s: (
                    sum(standard.seats.counts()) == 16
                    and s.view.scores == (10, 10)
                    and open_seats(s, YOU) == ["B4"]
                ),
                at="players",
            ),
            Say(
                "The biggest family of each colour has that colour’s banner. "
                "In a tie, the family that grew last has it: here, Fuzz’s two.",
                lambda s: (
                    set(s.view.banners["green"]) == {"D3", "D4"}
                    and dice_on(s, "B2 B3") == ["green brass"] * 2
                ),
                at="hex=D3 hex=D4",
            ),
            Say(
                "At the end, your brass tokens score 1 each in every banner family where nobody has more "
                "brass than you. So do keys and percussion.",
                lambda s: (
                    [s.view.players[YOU].tokens["brass"], s.view.players[FUZZ].tokens["keys"]] == [1, 1]
                ),
                at="tokens",
            ),
            Ask(
                "You hold a brass token, so you want the banner on your brass dice. "
                "Make that family bigger: book your green die.",
                book("green percussion", "B4"),
                "Only a green die makes that family bigger.",
                lambda s: s.after(book("red brass", "B4")).view.winners == (FUZZ,),
            ),
            Say(
                "The banner moved to your family, so your token paid 1 and Fuzz’s nothing. "
                "With 1 for the die itself, you win 12 to 10.",
                lambda s: (
                    s.last(ev.Booked).banner
                    and s.view.scores == (12, 10)
                    and s.view.players[YOU].points.banners == 1
                ),
            ),
        ],
    )


def photo_finish(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "photo-finish",
        "Two stages, and a tie",
        "Choose which stage plays first, and win on tokens.",
        supply={"basic": 4},
        first=FUZZ,
        seats=(
            ["B2 green brass", "B3 aqua keys", "D3 red percussion", "B1"],
            ["C2 red brass", "D1 red brass", "D2 red brass", "C3 red brass"],
        ),
        hands=(["yellow percussion", "purple percussion", "purple keys"], ["aqua brass", "yellow keys"]),
        steps=[
            Ask(
                "Your last seat, B1, is the last that two stages are waiting for. "
                "Book your yellow percussion there.",
                book("yellow percussion", "B1"),
                "This time, book the yellow die with the drum.",
                lambda s: s.after(book("yellow percussion", "B1")).view.due == ("A2", "C1"),
            ),
            Ask(
                "Both play brass, which pays 8 the first time and 7 the next. "
                "You lead at A2 and Fuzz at C1, so let A2 play first.",
                act.Perform("A2"),
                "That would give Fuzz the 8 and you the 7. Let A2 play first.",
                lambda s: (
                    [stage.features[0].points for stage in s.after(act.Perform("A2")).all(ev.Performed)]
                    == [(8, 0), (0, 7)]
                ),
            ),
            Say(
                "You both have 17 points. "
                "A tie goes to the player with more tokens, and you have 2 to Fuzz’s 1.",
                lambda s: (
                    s.view.scores == (17, 17)
                    and [sum(player.tokens.values()) for player in s.view.players] == [2, 1]
                    and s.view.winners == (YOU,)
                ),
            ),
        ],
    )
