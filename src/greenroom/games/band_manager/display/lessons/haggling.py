"""When a deal does not go through at once: requests, refusals, kicks and walking away."""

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
    practice,
    terms,
    tour,
)
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev

REQUESTS = chapter(
    name="requests",
    title="Requests and clashes",
    about="Lose a slot to a rival, meet a request, say no and leave.",
    draws=[FUZZ],
    steps=[
        *practice("hype-2-1 chops-2-1 chops-1-1", "riffs-2-1 hype-0-1 gear-1-1", first=FUZZ),
        Play(FUZZ, act.GoOnTour()),
        Play(FUZZ, lay("hype-2 on hype-1", "riffs-2 on riffs-1")),
        Play(YOU, offer("chops-1 on chops-1", badge="chops-1")),
        Play(TEMPO, offer("chops-2 on chops-1", badge="chops-1")),
        Say(
            "You and Tempo both offer chops, and want your badges there. "
            "A slot holds one card and a column one badge, so Fuzz must choose.",
            lambda s: (
                terms(s, YOU)[1] == terms(s, TEMPO)[1] == "chops-1"
                and not s.after(*admit(TEMPO)(s.view), seat=FUZZ).allows(*admit(YOU)(s.view), seat=FUZZ)
            ),
            at="offers",
        ),
        Play(FUZZ, admit(TEMPO)),
        Play(FUZZ, act.TurnDown(YOU, "Tempo’s chops pay more.")),
        Play(FUZZ, act.AskForCard(YOU, "gear-1", "We still need gear.")),
        Ask(
            "Fuzz chose Tempo, but asks you for a gear card. "
            "Meet the request: offer your gear 1, with your badge on it.",
            offer("gear-1 on gear-1", badge="gear-1"),
            "This time give Fuzz the gear 1, with your badge on it.",
            lambda s: tour(s.view).guests == (TEMPO,) and tour(s.view).asked[YOU].slot == "gear-1",
        ),
        Play(FUZZ, admit(YOU)),
        Play(FUZZ, act.AskForCard(YOU, "chops-2", "Shall we go for a second row?")),
        Ask(
            "You are in, and Fuzz asks for another card. "
            "You may refuse any request and keep your place. Tap Say no.",
            act.Refuse(),
            "Try refusing this one. It costs you nothing.",
            lambda s: YOU in tour(s.after(act.Refuse()).view).guests,
        ),
        Ask(
            "The row is full, and you would pick third. Agree to that.",
            agree,
            "Agree for now. You can still change your mind.",
            lambda s: len(on_grid(s)) == 4 and tour(s.view).badges == {YOU: "gear-1", TEMPO: "chops-1"},
        ),
        Play(FUZZ, act.PlaceBadge("hype-1")),
        Say(
            "Fuzz has added a badge ahead of yours. "
            "Any change to the grid cancels your agreement, so nobody can trick you.",
            lambda s: tour(s.view).badges[FUZZ] == "hype-1" and not tour(s.view).agreed,
            at="grid",
        ),
        Ask(
            "You would now pick fourth, when the fans are gone. "
            "Until the tour sets out you may walk away. Tap Leave.",
            act.Leave(),
            "This deal mostly helps Fuzz. Leave it.",
            lambda s: len(tour(s.view).badges) == 3 and on_grid(s)["hype-1"] == "hype-2",
        ),
        Say(
            "Your gear card is back in your hand. Fuzz cannot set out until somebody fills the gap.",
            lambda s: "gear-1" in kinds(s.view.hand) and "gear-1" not in on_grid(s),
            at="hand",
        ),
    ],
)

KICKS = chapter(
    name="kicks",
    title="Asking and kicking",
    about="As manager, ask for a card, kick a guest and give up a tour.",
    draws=[YOU],
    steps=[
        *practice("hype-2-1 chops-0-1 gear-1-1", "riffs-1-1 riffs-0-1 hype-0-1"),
        Play(YOU, act.GoOnTour()),
        Play(YOU, lay("hype-2 on hype-1", "riffs-1 on riffs-1")),
        Play(FUZZ, offer("chops-0 on chops-1", badge="hype-1")),
        Play(YOU, admit(FUZZ)),
        Play(TEMPO, act.Decline()),
        Ask(
            "You are the manager, Fuzz is in the band, and gear is missing. "
            "You may ask anybody for a card. Ask Tempo for gear.",
            act.AskForCard(TEMPO, "gear-1"),
            "Ask Tempo, and for a card for the empty gear slot.",
            lambda s: tour(s.view).guests == (FUZZ,) and set(on_grid(s)) == {"hype-1", "chops-1", "riffs-1"},
        ),
        Play(TEMPO, act.Decline("Not while Fuzz gets the best card.")),
        Ask(
            "Tempo says no, as Fuzz’s badge is on your hype 2. "
            "Ask Fuzz to move the badge to the chops column.",
            act.AskForBadge(FUZZ, "chops"),
            "Ask Fuzz, and for the badge to go to chops.",
            lambda s: on_grid(s)[tour(s.view).badges[FUZZ]] == "hype-2" and not tour(s.view).offers,
        ),
        Play(FUZZ, act.Refuse("I like it here.")),
        Ask(
            "Fuzz refuses. A manager may kick any guest before the tour sets out. "
            "Kick Fuzz, and say why if you like.",
            act.Kick(FUZZ),
            "Fuzz will not budge, so kick Fuzz out.",
            lambda s: s.last(ev.Refused).seat == FUZZ,
        ),
        Say(
            "Fuzz’s card and badge went back to Fuzz. "
            "A kicked player may make a new offer, but nobody has to help you.",
            lambda s: (
                set(on_grid(s)) == {"hype-1", "riffs-1"}
                and not tour(s.view).badges
                and s.allows(act.DraftBadge("riffs-1"), act.MakeOffer(), seat=FUZZ)
            ),
            at="grid",
        ),
        Ask(
            "No offer comes. You could spend your passion cards and tour alone, but save them this time. "
            "Give up the tour.",
            act.GiveUp(),
            "This time, see what happens when you give up.",
            lambda s: not tour(s.view).offers and kinds(s.view.hand) == ["passion-1", "passion-1"],
            draws=["gear-2-1"],
        ),
        Say(
            "Your cards came back, and you drew one as if you had practised. "
            "So it costs nothing to try for a tour.",
            lambda s: kinds(s.view.hand) == ["gear-2", "hype-2", "passion-1", "passion-1", "riffs-1"],
            at="hand",
        ),
    ],
)
