"""Blind bids and promises, themes and band limits, and tied votes."""

from greenroom.games.rockening.display.lessons.script import (
    ECHO,
    FUZZ,
    TEMPO,
    YOU,
    Ask,
    Chapter,
    Play,
    Say,
    Scene,
    auction,
    bid,
    chapter,
    fights,
    present,
    quiet_turns,
    take_bid,
)
from greenroom.games.rockening.edition.schema import Edition
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules import events as ev


def blind_bids(standard: Edition) -> Chapter:
    return chapter(
        standard,
        "blind-bids",
        "Blind bids and promises",
        "Pass, bid a card from your deck, refuse a bid and get down to five.",
        deck=[
            "The Key Changes",
            "Uncle Feedback",
            "Soft Launch",
            "Origami Bulldozer",
            "Motel Aquarium",
            "Harpy Hour",
            "Crumb Tray",
        ],
        steps=[
            Play(YOU, act.EndTurn()),
            Play(TEMPO, act.Offer("Kazoo Authority")),
            Play(FUZZ, act.Pass()),
            Ask(
                "Tempo offers a kazoo player. You never have to bid, so pass.",
                act.Pass(),
                "You have no use for a kazoo. Pass.",
            ),
            Play(TEMPO, act.DeclineAll()),
            Play(TEMPO, act.Offer("Imposter Syndrum")),
            Play(FUZZ, act.Pass(), shown=False),
            Ask(
                "With no sale, Tempo may offer another card: a drummer. "
                "To keep your hand, bid one blind card, which comes unseen from your deck.",
                bid(blind=1),
                "This time, bid one blind card and nothing else.",
                lambda s: auction(s.view).card.members[0].roles == ("drums",),
            ),
            Play(TEMPO, take_bid(YOU), ["Harpy Hour"]),
            Say(
                "Chance gave Tempo your Harpy Hour, and only you two saw it. "
                "A blind card can be any in your deck, even your best.",
                lambda s: (
                    [card.id for card in s.last(ev.Traded).blind] == ["Harpy Hour"]
                    and s.last(ev.Traded).seen_by(FUZZ) != s.last(ev.Traded)
                ),
            ),
            *quiet_turns(TEMPO, FUZZ, draws=["Crumb Tray"]),
            Ask(
                "It is your turn, and you hold six cards. See what one will fetch: offer Uncle Feedback.",
                act.Offer("Uncle Feedback"),
                "This time, offer Uncle Feedback for trade.",
                lambda s: len(s.view.hand) == 6,
            ),
            Play(TEMPO, act.Pass(), shown=False),
            Play(FUZZ, bid(promise="I will carry your amp all year.")),
            Ask(
                "Fuzz bids a promise. "
                "Greenroom makes a note of a promise, but nobody can enforce it. Keep your card.",
                act.DeclineAll(),
                "A promise is not worth your guitarist. Keep your card.",
                lambda s: [(bool(b.promise), b.cards) for b in auction(s.view).bids] == [(True, ())],
            ),
            Ask(
                "You cannot end your turn with more than five cards. Discard Crumb Tray, and end your turn.",
                (act.Discard("Crumb Tray"), act.EndTurn()),
                "This time, discard Crumb Tray.",
                lambda s: not s.allows(act.EndTurn()),
            ),
            Say(
                "A discard sits out the rest of this game, but you still own it. "
                "Only a trade takes a card from your collection.",
                lambda s: [card.id for card in s.view.discards] == ["Crumb Tray"],
            ),
        ],
    )


def themes(standard: Edition) -> Chapter:
    def off_theme(s: Scene) -> list[str]:
        return [card.id for card in s.view.hand if s.view.options.read_theme().fit(card) <= 0]

    return chapter(
        standard,
        "themes",
        "Themes and band limits",
        "Build the kind of band that the table asks for.",
        deck=[
            "Old Man Yells at Chord",
            "Auntie Climax",
            "Harpy Hour",
            "Origami Bulldozer",
            "Sea Shanty Town Planners",
        ],
        theme="Best folk trio",
        band_size=3,
        steps=[
            Say(
                "The host may set a theme, which is the kind of band that everybody tries to build. "
                "Here it is the best folk trio.",
                lambda s: s.view.options.theme == "Best folk trio",
                at="theme",
            ),
            Say(
                "Your cards show whether they fit the theme. "
                "Three of yours play folk, but Auntie Climax plays rock.",
                lambda s: off_theme(s) == ["Auntie Climax"] and len(s.view.hand) == 4,
                at="hand",
            ),
            Ask(
                "Any card counts towards the Deadline. "
                "With Auntie Climax you have 109 fights, so keep it for now and call Deadline.",
                act.CallDeadline(),
                "Without Auntie Climax you are short of 100. Call Deadline now.",
                lambda s: fights(s) == 109 and not s.allows(act.Discard("Auntie Climax"), act.CallDeadline()),
            ),
            Play(TEMPO, (act.Discard("Kazoo Authority"), act.EndTurn())),
            Play(FUZZ, (act.Discard("Funk Drawer"), act.EndTurn())),
            Ask(
                "This table also has a band limit of 3, so after the last turns you cut your hand to that. "
                "Discard the card that is not folk.",
                act.Discard("Auntie Climax"),
                "That one fits the theme. Discard Auntie Climax.",
                lambda s: s.view.phase == "trim" and s.view.options.band_size == 3,
            ),
            Say(
                "You have your folk trio. "
                "No rule makes you follow the theme, but bots count it when they vote, and friends will too.",
                lambda s: s.view.phase == "line_up" and not off_theme(s) and len(s.view.hand) == 3,
            ),
        ],
    )


def ties(standard: Edition) -> Chapter:
    def votes(echo: int) -> list[Play]:
        choices = {FUZZ: YOU, TEMPO: YOU, ECHO: echo}
        return [Play(seat, act.Vote(choice), shown=False) for seat, choice in choices.items()]

    fuzz = present("Wall of Fuzz", "You will hear us from the car park.")
    return chapter(
        standard,
        "ties",
        "Runoffs and playoffs",
        "What happens when the vote is tied.",
        deck=[
            "The Perennials",
            "Uncle Feedback",
            "The Key Changes",
            "Origami Bulldozer",
            "Motel Aquarium",
            "Dub Scouts",
        ],
        rivals=3,
        steps=[
            Play(YOU, act.CallDeadline()),
            *quiet_turns(ECHO, TEMPO, FUZZ),
            Play(YOU, present("The Late Starters", "Four strangers, one van and no plan.")),
            Play(ECHO, present("Say It Again", "Every chorus twice. Twice.")),
            Play(TEMPO, present("Kazoo Keepers", "We start on time, and we finish early.")),
            Play(FUZZ, fuzz),
            *votes(echo=FUZZ),
            Ask(
                "Four bands have been presented, and yours is the last vote. "
                "Give it to Fuzz’s band, Wall of Fuzz.",
                act.Vote(FUZZ),
                "This time, vote for Wall of Fuzz.",
                lambda s: len(s.view.bands) == 4 and s.view.actors == (YOU,),
            ),
            *votes(echo=FUZZ),
            Ask(
                "You and Fuzz have 2 votes each, so there is a runoff between you. "
                "You still cannot vote for yourself, so vote for Fuzz.",
                act.Vote(FUZZ),
                "Vote for Fuzz’s band.",
                lambda s: (
                    s.view.ballot == "runoff"
                    and s.view.scores == (2, 2, 0, 0)
                    and not s.allows(act.Vote(YOU))
                ),
                draws=["Dub Scouts"],
            ),
            Ask(
                "It is tied again, so you and Fuzz have a playoff, with one more turn each. "
                "You drew Dub Scouts. Keep it, and end your turn.",
                act.EndTurn(),
                "A bigger band may swing a vote. Keep your cards, and end your turn.",
                lambda s: s.view.stage == "playoff" and s.view.hand[-1].id == "Dub Scouts",
            ),
            *quiet_turns(ECHO, TEMPO, FUZZ),
            Ask(
                "The others could still trade, but only you and Fuzz pitch again. "
                "Present your band with its new member.",
                present("The Late Starters", "Now with a fifth stranger."),
                "Finish your line-up, and present your band.",
                lambda s: (
                    set(s.view.contenders) == {YOU, FUZZ}
                    and sum(t.trade_only for t in s.all(ev.TurnBegan)) == 2
                ),
                free=("band",),
            ),
            Play(FUZZ, fuzz),
            *votes(echo=YOU),
            Ask("The whole table votes once more. Cast your vote.", act.Vote(FUZZ), "Vote for Fuzz’s band."),
            Say(
                "Echo changed sides, so you win 3 to 1. Another tie would have meant another playoff.",
                lambda s: (
                    s.view.scores == (3, 1, 0, 0)
                    and s.view.ending == "playoff"
                    and s.view.options.playoff_limit > 1
                ),
            ),
        ],
    )
