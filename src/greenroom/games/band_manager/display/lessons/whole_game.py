"""The rules around the tours: the hand limit, higher levels, the win and who starts."""

from greenroom.games.band_manager.display.lessons.script import (
    FUZZ,
    TEMPO,
    YOU,
    Ask,
    Play,
    Say,
    chapter,
    kinds,
    lay,
    on_grid,
    pays,
    practice,
    set_out,
    shed,
    solo_tour,
)
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev

_ROW = ("hype-4 on hype-1", "chops-3 on chops-1", "passion-1 on riffs-1", "passion-1 on gear-1")
_FIRST_TOUR = (
    *practice("hype-4-1 gear-0-1 riffs-0-1", "chops-3-1 hype-0-1 chops-0-1"),
    *solo_tour(YOU, _ROW, "fan-4-1 fan-4-2 fan-3-1 fan-1-1 hype-3-1 chops-2-1 riffs-1-1 gear-1-1 gear-0-2"),
)

BANKING = chapter(
    name="banking",
    title="The hand limit and banking",
    about="Get down to seven cards without losing a fan.",
    draws=[YOU],
    steps=[
        *_FIRST_TOUR,
        Say(
            "Your solo tour has left you with 9 cards. "
            "After a tour its manager, and nobody else, must get down to 7.",
            lambda s: len(s.view.hand) == 9 and s.edition.hand_limit == 7 and s.view.actors == (YOU,),
            at="hand",
        ),
        Ask(
            "A career card that you give up is discarded. Discard your gear 0.",
            shed(act.Discard, "gear-0"),
            "The gear 0 is the card that you will miss least. Discard it first.",
            lambda s: "gear-0" in kinds(s.view.hand),
        ),
        Ask(
            "A fan card is banked instead: it leaves your hand but still scores. "
            "Bank one of your cards with 4 fans.",
            shed(act.Bank, "fan-4"),
            "Keep your career cards for the next tour. Bank a card with 4 fans.",
            lambda s: kinds(s.view.hand).count("fan-4") == 2,
        ),
        Say(
            "You still have all 12 fans. "
            "Banked fans can never go on a tour, and big tours need a fan card, so keep a small one in hand.",
            lambda s: (
                s.view.scores[YOU] == 12
                and kinds(s.view.players[YOU].banked) == ["fan-4"]
                and "fan-1" in kinds(s.view.hand)
            ),
            at="players",
        ),
    ],
)

WINNING = chapter(
    name="winning",
    title="Big tours and the win",
    about="Add a second row, spend a fan card and reach 27 fans.",
    draws=[YOU],
    steps=[
        *_FIRST_TOUR,
        Play(YOU, shed(act.Bank, "fan-4")),
        Play(YOU, shed(act.Bank, "fan-4")),
        *practice("hype-0-2 chops-0-2", first=FUZZ),
        *practice(
            "hype-2-1 gear-0-3 riffs-0-2", "chops-0-3 hype-0-3 chops-0-4", "riffs-0-3 gear-0-4 riffs-0-4"
        ),
        Play(YOU, act.GoOnTour()),
        Play(YOU, lay("hype-3 on hype-1", "chops-0 on chops-1", "riffs-1 on riffs-1", "gear-1 on gear-1")),
        Play(FUZZ, act.Decline("You are too far ahead.")),
        Play(TEMPO, act.Decline("You are too far ahead.")),
        Say(
            "You lead with 12 fans, and nobody wants to help a leader. "
            "But you have saved enough cards for two rows.",
            lambda s: s.view.scores == (12, 0, 0) and len(on_grid(s)) == 4 and len(s.view.hand) == 6,
            at="players",
        ),
        Ask(
            "A tour has up to four rows, and higher rows pay fans in more slots. "
            "Lay your four career cards on level 2.",
            lay("hype-2 on hype-2", "chops-2 on chops-2", "riffs-0 on riffs-2", "gear-0 on gear-2"),
            "Lay each career card on level 2, in its own column.",
            lambda s: [row.count("fan") for row in s.edition.grid] == [4, 3, 2, 1] and len(on_grid(s)) == 4,
        ),
        Ask(
            "Every row above the first also uses up a fan card, which pays nothing. Lay your smallest one.",
            lay("fan-1 on fan-2"),
            "Those fans are gone for good, so lay the card with only 1.",
            lambda s: not s.allows(*set_out()(s.view)),
        ),
        Ask(
            "That cost you a fan, but on level 2 chops pays fans too. The tour pays 7 fan cards. Set out!",
            set_out(),
            "Both rows are full, so set out.",
            lambda s: s.view.scores[YOU] == 11 and pays(s)[0] == 7,
            draws=["fan-4-3", "fan-3-2", "fan-3-3", "fan-2-1", "fan-2-2", "fan-2-3", "fan-1-2"],
            free=("band",),
        ),
        Say(
            "That makes 28 fans. You win the moment that you reach 27, even if it is on a rival’s tour.",
            lambda s: s.view.scores[YOU] == 28 and s.view.winners == (YOU,) and s.edition.fans_to_win == 27,
        ),
    ],
)

WHO_STARTS = chapter(
    name="who-starts",
    title="Who starts",
    about="Tell your backstory, and vote for the best one.",
    options={},
    steps=[
        Play(FUZZ, act.Tell("I was only carrying the amp for a friend.")),
        Play(TEMPO, act.Tell("I missed a train once, and swore never to lose count again.")),
        Ask(
            "A game begins with two passion cards each. "
            "Use yours to tell how you got into music, or send the story that is there.",
            lambda view: view.legal[:1],
            "First tell your story.",
            lambda s: kinds(s.view.hand) == ["passion-1", "passion-1"],
        ),
        Play(FUZZ, act.Vote(YOU), shown=False),
        Play(TEMPO, act.Vote(YOU), shown=False),
        Ask(
            "Everybody votes for the best story but their own. Pick either.",
            act.Vote(TEMPO),
            "Vote for Fuzz or for Tempo.",
            lambda s: not s.allows(act.Vote(YOU)) and s.allows(act.Vote(FUZZ)),
            free=("choice", "votes"),
        ),
        Say(
            "Your story got the most votes, so you take the first turn.",
            lambda s: s.last(ev.GoesFirst).votes[YOU] == 2 and s.view.actors == (YOU,),
        ),
    ],
)

OPTIONS = chapter(
    name="options",
    title="Entourage and the quick game",
    about="Two options that a host may turn on: draft a crew, and start with a strong card.",
    options={"backstory": False, "entourage": True, "quick": True},
    draws=[YOU],
    steps=[
        Ask(
            "With Entourage, everybody first hires a crew member, whose ability lasts all game. "
            "Hire the Teacher, who doubles your practice.",
            act.Hire("teacher"),
            "This time, hire the Teacher.",
            lambda s: s.view.phase == "hire" and s.edition.crew.teacher_extra_cards == 1,
        ),
        Play(FUZZ, act.Hire("lawyer")),
        Play(TEMPO, act.Hire("booker")),
        Ask(
            "You may add crew or fans, but must then offer a rival a swap of everything. "
            "So be modest: add 1 fan, and offer Fuzz the swap.",
            act.AddFans(1, FUZZ),
            "This time add a card with 1 fan, and choose Fuzz.",
            lambda s: s.after(act.AddFans(1, FUZZ)).view.actors == (FUZZ,),
        ),
        Play(FUZZ, act.AnswerSwap(accept=False)),
        Play(FUZZ, act.AddCrew("roadie", YOU)),
        Ask(
            "Fuzz refused, so the fan is yours. Now Fuzz has added a Roadie, and offers you the swap. "
            "Keep what you have.",
            act.AnswerSwap(accept=False),
            "Your Teacher is about to be useful. Refuse the swap.",
            lambda s: s.view.scores[YOU] == 1 and "roadie" in s.view.players[FUZZ].crew,
        ),
        Play(TEMPO, act.Pass()),
        Ask(
            "An entourage holds three at most, and the draft ends when everybody passes in a row. Pass.",
            act.Pass(),
            "This time, pass.",
            lambda s: s.after(act.Pass()).after(act.Pass(), seat=FUZZ).view.phase == "trade_in",
        ),
        Play(FUZZ, act.Pass(), [YOU]),
        Play(TEMPO, act.KeepPassion()),
        Play(FUZZ, act.KeepPassion()),
        Ask(
            "In the quick game, everybody may then trade a passion card for a strong career card. "
            "Take the gear 4.",
            lambda view: (act.TradeIn(view.hand[0], "gear", 4),),
            "This time, trade a passion card for the gear 4.",
            lambda s: s.view.phase == "trade_in" and s.view.actors == (YOU,),
        ),
        Ask(
            "The game begins. Practise, and see your Teacher at work.", act.Practise(), "This time, practise."
        ),
        Say(
            "You drew 2 cards instead of 1. Tap any player to read what their crew do.",
            lambda s: s.last(ev.Practised).drew == 2,
            at="players",
        ),
    ],
)
