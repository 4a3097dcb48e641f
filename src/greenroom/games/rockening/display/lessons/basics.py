"""The basics, as one short game in three parts: trading, the Deadline and the vote."""

from greenroom.games.rockening.display.lessons.script import (
    FUZZ,
    TEMPO,
    YOU,
    Ask,
    Chapter,
    Play,
    Say,
    auction,
    bid,
    chapter,
    fights,
    held,
    present,
    quiet_turns,
    roles_on,
    take_bid,
)
from greenroom.games.rockening.edition.schema import Edition
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.hooks.lessons import Step, prologue

_DECK = [
    "The Key Changes",
    "Uncle Feedback",
    "Soft Launch",
    "Origami Bulldozer",
    "Motel Aquarium",
    "The Spare Keys",
]

_TRADING: list[Step[RockView]] = [
    Say(
        "Each card is a band. In the end you take one musician from each of your cards to form a "
        "supergroup, and the table votes for the best.",
        lambda s: len(s.view.hand) == 4 and s.view.stage == "open" and not s.all(ev.Traded),
        at="hand",
    ),
    Say(
        "Your turn began with a new card. "
        "You have singers, guitars and a bass, but no drummer, and voters like a complete band.",
        lambda s: (
            s.last(ev.Drew).seat == YOU
            and roles_on(s.view.hand) & {"vocals", "guitar", "bass", "drums"} == {"vocals", "guitar", "bass"}
        ),
        at="roles",
    ),
    Ask(
        "You may put a card up for bids. "
        "You have three singers, so offer The Key Changes, whose 10 wins should tempt somebody.",
        act.Offer("The Key Changes"),
        "This time, offer The Key Changes for trade.",
        lambda s: sum("vocals" in roles_on([card]) for card in s.view.hand) == 3,
    ),
    Play(TEMPO, bid("Kazoo Authority")),
    Play(FUZZ, bid("Lady Metronome")),
    Ask(
        "You may take one bid or none. Tempo bids a kazoo player, and Fuzz a drummer. Take Fuzz’s bid.",
        take_bid(FUZZ),
        "You need drums, so take Fuzz’s bid of Lady Metronome.",
        lambda s: (
            {b.seat: roles_on(b.cards) for b in auction(s.view).bids}
            == {FUZZ: {"drums", "percussion"}, TEMPO: {"kazoo"}}
        ),
    ),
    Ask(
        "Lady Metronome is yours. "
        "You may now discard a card, but you can hold five, so keep them all and end your turn.",
        act.EndTurn(),
        "Every card is of use for now. End your turn without discarding.",
        lambda s: held(s, "Lady Metronome").fights > 0 and s.allows(act.Discard("Soft Launch")),
    ),
    Say(
        "Take care: among friends, a trade is for keeps unless the table says practice. "
        "Nothing in a lesson touches your collection.",
        lambda s: s.last(ev.Traded).buyer == FUZZ,
    ),
]

_DEADLINE: list[Step[RockView]] = [
    Play(TEMPO, act.Offer("Groove Armadillo")),
    Play(FUZZ, act.Pass()),
    Say(
        "A fight is a song contest, and a card shows how many its band has entered. "
        "Yours add up to 87. At 100 you may end the game.",
        lambda s: fights(s) == 87 and s.view.deadline == 100,
        at="fights",
    ),
    Ask(
        "Tempo offers Groove Armadillo, with 16 fights. "
        "You can bid on other players’ turns: bid Soft Launch, which has only 1.",
        bid("Soft Launch"),
        "This time, bid Soft Launch and nothing else.",
        lambda s: auction(s.view).card.fights == 16 and held(s, "Soft Launch").fights == 1,
    ),
    Play(TEMPO, take_bid(YOU)),
    *quiet_turns(TEMPO, FUZZ, draws=["The Spare Keys"]),
    Ask(
        "Tempo took your bid, and it is your turn again. "
        "You have 105 fights and like your cards, so call Deadline.",
        act.CallDeadline(),
        "You could play on, but this time call Deadline.",
        lambda s: fights(s) == 105 and s.last(ev.Traded).buyer == YOU,
    ),
    Say(
        "Everybody else gets one last turn, and then a vote decides who wins. "
        "Bots like a full band, with many wins and fights.",
        lambda s: (s.view.active, *s.view.to_play) == (TEMPO, FUZZ) and s.view.scores == (0, 0, 0),
    ),
]

_SHOW: list[Step[RockView]] = [
    Ask(
        "Choose one musician from each card, name your band and give the table a reason to love it. "
        "Then present it.",
        present("The Late Starters", "Five strangers, one van and no plan. Vote for us!"),
        "Finish your line-up, and present your band.",
        lambda s: s.view.phase == "line_up" and s.view.actors == (YOU,),
        free=("band",),
    ),
    Play(TEMPO, present("Kazoo Keepers", "We start on time, and we finish early.")),
    Play(FUZZ, present("Wall of Fuzz", "You will hear us from the car park.")),
    Play(TEMPO, act.Vote(YOU, "That is a band I would queue for."), shown=False),
    Play(FUZZ, act.Vote(YOU, "I should have kept that drummer."), shown=False),
    Ask(
        "Everybody votes for a band other than their own. "
        "Pick whichever you like. All votes are shown after the last one.",
        act.Vote(TEMPO),
        "Vote for Tempo’s band or for Fuzz’s.",
        lambda s: not s.allows(act.Vote(YOU)) and len(s.after(act.Vote(FUZZ)).view.results[-1].votes) == 3,
        free=("choice", "result"),
    ),
    Say(
        "You win, with 2 votes. Friends vote for whatever they enjoy. "
        "Bots look first for vocals, guitar, bass and drums.",
        lambda s: s.view.winners == (YOU,) and s.view.scores[YOU] == 2,
    ),
]


def trading(standard: Edition) -> Chapter:
    about = "Read your cards, and trade for the musician that you lack."
    return chapter(standard, "trading", "Bands and trades", about, basic=True, deck=_DECK, steps=_TRADING)


def deadline(standard: Edition) -> Chapter:
    about, steps = "Bid for a card, reach 100 fights and end the game.", [*prologue(_TRADING), *_DEADLINE]
    return chapter(
        standard, "deadline", "Fights and the Deadline", about, basic=True, deck=_DECK, steps=steps
    )


def show(standard: Edition) -> Chapter:
    steps = [*prologue([*_TRADING, *_DEADLINE]), *quiet_turns(TEMPO, FUZZ), *_SHOW]
    about = "Form your supergroup, pitch it and vote."
    return chapter(standard, "show", "The pitch and the vote", about, basic=True, deck=_DECK, steps=steps)
