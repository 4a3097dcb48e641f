"""The basics: a tour alone, a tour as a guest, and a tour with guests."""

from greenroom.games.band_manager.display.lessons.script import (
    FUZZ,
    TEMPO,
    YOU,
    Ask,
    Play,
    Say,
    admit,
    agree,
    chapter,
    kinds,
    lay,
    offer,
    on_grid,
    pays,
    pick,
    practice,
    set_out,
    terms,
    tour,
)
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev

SOLO_TOUR = chapter(
    name="solo-tour",
    title="Your first tour",
    about="Practise, fill a row and win some fans.",
    basic=True,
    draws=[YOU],
    steps=[
        *practice("hype-2-1 gear-0-1 riffs-0-1"),
        Say(
            "You are a musician who wants to be famous. "
            "The first player to 27 fans wins, and fans come from tours.",
            lambda s: s.edition.fans_to_win == 27 and s.view.scores == (0, 0, 0),
            at="players",
        ),
        Ask(
            "A tour takes four cards: hype, chops, riffs and gear. "
            "To go alone you need all four, so tap Practise to draw one.",
            act.Practise(),
            "Others could fill your gaps, but this time go alone. Practise first.",
            lambda s: len(s.view.hand) == 3,
            draws=["chops-1-1"],
        ),
        *practice("hype-0-1 chops-0-1", first=FUZZ),
        Say(
            "A blue diamond marks your new chops card. "
            "Your purple passion cards are wild, and can be riffs and gear.",
            lambda s: kinds(s.view.hand) == ["chops-1", "hype-2", "passion-1", "passion-1"],
            at="hand",
        ),
        Ask(
            "On each turn you either practise or tour. This time, tap Go on tour.",
            act.GoOnTour(),
            "You have all four cards now, so go on tour.",
        ),
        Play(FUZZ, act.Decline()),
        Play(TEMPO, act.Decline()),
        Ask(
            "You manage this tour, and Fuzz and Tempo stay out. "
            "Under Arrange, fill the bottom row: tap each card, and then its slot.",
            lay("hype-2 on hype-1", "chops-1 on chops-1", "passion-1 on riffs-1", "passion-1 on gear-1"),
            "Put hype and chops in their own columns, and passion in the other two.",
            lambda s: len(s.all(ev.Declined)) == 2,
        ),
        Say(
            "A card pays as many cards as its number. "
            "The hype slot pays in fans, so your hype 2 pays 2 fan cards.",
            lambda s: on_grid(s)["hype-1"] == "hype-2" and pays(s)[0] == 2,
            at="slot=hype-1",
        ),
        Ask(
            "The other three slots pay career cards, 3 in all, for your next tours. Now set out.",
            set_out(),
            "The row is full, so set out.",
            lambda s: pays(s)[1] == 3,
            draws=["fan-1-1", "fan-2-1", "hype-1-1", "riffs-2-1", "gear-0-2"],
            free=("band",),
        ),
        Say(
            "You took all the spoils, and have 3 fans. "
            "But all four cards are spent, so touring alone is dear.",
            lambda s: (
                s.view.scores[YOU] == 3
                and kinds(s.view.hand) == ["fan-1", "fan-2", "gear-0", "hype-1", "riffs-2"]
            ),
            at="hand",
        ),
    ],
)

JOINING = chapter(
    name="joining",
    title="Join a band",
    about="Make an offer, place your badge and pick from the spoils.",
    basic=True,
    draws=[FUZZ],
    steps=[
        *practice("hype-2-1 gear-0-2 chops-2-1", "riffs-1-1 riffs-0-1 gear-0-1", first=FUZZ),
        Play(FUZZ, act.GoOnTour()),
        Play(FUZZ, lay("hype-2 on hype-1", "riffs-1 on riffs-1")),
        Play(TEMPO, act.Decline()),
        Say(
            "Most tours are shared. Fuzz is the manager of this one, and has laid hype and riffs. "
            "It still needs chops and gear.",
            lambda s: tour(s.view).manager == FUZZ and set(on_grid(s)) == {"hype-1", "riffs-1"},
            at="grid",
        ),
        Say(
            "A guest offers cards, and puts a badge on one to get it back. "
            "The manager picks first from the spoils, and then each badge.",
            lambda s: s.allows(*offer("chops-2 on chops-1", badge="chops-1")(s.view)),
            at="ready-offers",
        ),
        Ask(
            "The first offer fills both gaps, and your badge saves the chops. Tap Make offer.",
            offer("chops-2 on chops-1", "gear-0 on gear-1", badge="chops-1"),
            "This time offer chops 2 and gear 0, with your badge on the chops.",
            lambda s: {"chops-2", "gear-0"} < set(kinds(s.view.hand)),
        ),
        Play(FUZZ, admit(YOU)),
        Play(FUZZ, act.PlaceBadge("riffs-1")),
        Say(
            "You are in. A manager has a badge as well as the first pick. "
            "Badges pick from left to right: yours, then Fuzz’s.",
            lambda s: tour(s.view).badges == {YOU: "chops-1", FUZZ: "riffs-1"},
            at="grid",
        ),
        Ask(
            "The tour pays 5 cards, and you will get 2 of them. It cannot start until you tap Agree.",
            agree,
            "It is a fair deal, so agree to it.",
            lambda s: sum(pays(s)) == 5 and not s.allows(*set_out()(s.view), seat=FUZZ),
        ),
        Play(FUZZ, set_out("The Damp Squibs"), ["fan-3-1", "fan-2-1", "hype-3-1", "riffs-0-2", "gear-1-1"]),
        Play(FUZZ, pick("fan-3")),
        Ask(
            "Fuzz took the card with 3 fans. It is your pick: take the one with 2 fans.",
            pick("fan-2"),
            "Fans win the game, and Fuzz would take these next. Pick the fan card.",
            lambda s: s.view.scores[FUZZ] == 3,
        ),
        Play(FUZZ, pick("gear-1")),
        Ask(
            "Only career cards are left. A high one pays more on a later tour, so take the hype 3.",
            pick("hype-3"),
            "A 0 fills a slot but pays nothing. Take the hype 3.",
            lambda s: kinds(tour(s.view).pot) == ["hype-3", "riffs-0"],
        ),
        Play(FUZZ, pick("riffs-0")),
        Say(
            "Your chops 2 came back, because it was under your badge. "
            "So a gear 0 has bought you 2 fans and a hype 3.",
            lambda s: (
                kinds(s.view.hand) == ["chops-2", "fan-2", "hype-3", "passion-1", "passion-1"]
                and [picked.seat for picked in s.all(ev.Picked)] == [FUZZ, YOU, FUZZ, YOU, FUZZ]
            ),
            at="hand",
        ),
    ],
)

LEADING = chapter(
    name="leading",
    title="Lead a band",
    about="Choose among offers, and take the first pick.",
    basic=True,
    draws=[YOU],
    steps=[
        *practice("hype-3-1 chops-0-1 chops-1-1", "riffs-0-1 riffs-0-2 gear-1-1"),
        Play(YOU, act.GoOnTour()),
        Play(YOU, lay("hype-3 on hype-1", "riffs-0 on riffs-1")),
        Play(FUZZ, offer("chops-0 on chops-1", badge="hype-1")),
        Play(TEMPO, offer("chops-1 on chops-1", "gear-1 on gear-1", badge="gear-1")),
        Say(
            "Now you are the manager. You have laid hype and riffs, and both rivals have made an offer.",
            lambda s: set(on_grid(s)) == {"hype-1", "riffs-1"} and set(tour(s.view).offers) == {FUZZ, TEMPO},
            at="offers",
        ),
        Ask(
            "Fuzz offers a 0, and wants a badge on your hype 3. "
            "Fuzz would keep that card! Turn the offer down.",
            act.TurnDown(FUZZ),
            "First turn down Fuzz, who wants much and brings little.",
            lambda s: terms(s, FUZZ) == ({"chops-1": "chops-0"}, "hype-1"),
        ),
        Ask(
            "Tempo fills both gaps, and asks only for the last place in the pick order. Admit Tempo.",
            admit(TEMPO),
            "Tempo’s offer is a good one. Admit Tempo.",
            lambda s: terms(s, TEMPO) == ({"chops-1": "chops-1", "gear-1": "gear-1"}, "gear-1"),
        ),
        Ask(
            "With a guest you get a badge too. "
            "Under Arrange, put it on your hype 3, to keep that card and pick before Tempo.",
            act.PlaceBadge("hype-1"),
            "Put your badge on the hype 3, your best card.",
            lambda s: on_grid(s)["hype-1"] == "hype-3" and tour(s.view).guests == (TEMPO,),
        ),
        Play(TEMPO, agree),
        Ask(
            "Tempo has agreed. Give the band a name if you like, and set out.",
            set_out(),
            "Everybody has agreed, so set out.",
            lambda s: tour(s.view).agreed == (TEMPO,),
            draws=["fan-4-1", "fan-3-1", "fan-1-1", "gear-0-1", "chops-2-1"],
            free=("band",),
        ),
        Ask(
            "The manager always picks first. Take the card with 4 fans.",
            pick("fan-4"),
            "Take the most fans while you can.",
            lambda s: s.view.actors == (YOU,) and "fan-4" in kinds(tour(s.view).pot),
        ),
        Ask(
            "Now the badges take turns, and yours is furthest left. So you pick again: take the 3 fans.",
            pick("fan-3"),
            "Take the most fans while you can.",
            lambda s: s.view.actors == (YOU,) and tour(s.view).badges[YOU] == "hype-1",
        ),
        Play(TEMPO, pick("fan-1")),
        Play(YOU, pick("chops-2"), shown=False),
        Play(TEMPO, pick("gear-0"), shown=False),
        Say(
            "The last two picks went the same way. "
            "You have 7 fans to Tempo’s 1, and you still hold your hype 3.",
            lambda s: s.view.scores == (7, 0, 1) and "hype-3" in kinds(s.view.hand),
            at="players",
        ),
    ],
)
