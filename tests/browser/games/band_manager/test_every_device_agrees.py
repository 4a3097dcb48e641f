"""Three people haggle at random, and after each step every screen must show the server's table."""

import re
from collections import Counter
from random import Random

import httpx
from playwright.sync_api import expect

from tests.browser.games.band_manager.table import after_practice, confirm, do, draft, lay, slot
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import sit_down
from tests.browser.helpers.tables import token_of

MUST_COME_UP = {
    *("ready offer", "own offer", "admit", "agree", "withdraw", "withdraw a change", "turn down", "leave"),
    *("kick", "kick a drafter", "cancel a changed draft", "cancel a member's change", "move a card"),
}
LEAST_STEPS, MOST_STEPS = 40, 150

# What is drawn, and not what the page says of it to a screen reader.
DRAWN = """(shirt) => Object.fromEntries([...shirt.querySelectorAll(".slot")].flatMap((slot) => {
    const face = slot.querySelector(".face");
    const drawn = {
        card: face && `${face.classList[1]}-${face.querySelector("b").textContent}`,
        owner: face && slot.querySelector(".owner").textContent,
        badge: slot.querySelector(".pinned")?.dataset.seat ?? null,
        offered: [...slot.querySelectorAll(".offered b")]
            .map((it) => `${it.className}-${parseInt(it.textContent)}`),
    };
    return face || drawn.badge || drawn.offered.length ? [[slot.dataset.slot, drawn]] : [];
}))"""


def kind_of(card):
    return card.rpartition("-")[0]


def cards(number):
    return f"{number} card" + "s" * (number != 1)


class Haggle:
    """The people, and which of them should be in a draft. Each gesture is one thing that a person does."""

    def __init__(self, server, people):
        self.people, self.rng, self.drafting = people, Random(1), set()
        self.tokens = [token_of(each) for each in people]
        self.http = httpx.Client(base_url=f"{server.url}/api/tables/", verify=False)

    def state(self, seat):
        table, token = self.tokens[seat]
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.get(table, params={"glance": True, "preview": True}, headers=headers).json()

    def grid_for(self, seat, tour):
        wanted = [placed for offer in tour["offers"].values() for placed in offer["cards"]]
        expected = {}
        for where in {*tour["grid"], *(placed["slot"] for placed in wanted)}:
            there = tour["grid"].get(where)
            expected[where] = {
                "card": there and kind_of(there["card"]),
                "owner": there and ("You" if there["seat"] == seat else self.people[there["seat"]].name),
                "badge": next((owner for owner, at in tour["badges"].items() if at == where), None),
                "offered": [kind_of(p["card"]) for p in wanted if p["slot"] == where and p != there],
            }
        return expected

    def check(self):
        """Returns the seats whose drafts differ from the table."""
        state, differing = self.state(0), set()
        tour, outlook = state["view"]["tour"], state["preview"]["outlook"]
        for seat, person in enumerate(self.people):
            person.catch_up(state["seq"])
            expect(person.page.locator(".draft-mode")).to_have_count(int(seat in self.drafting))
            drawn, expected = person.page.locator(".shirt").evaluate(DRAWN), self.grid_for(seat, tour)
            if seat in self.drafting:
                expect(person.page.locator(".draft-mode .shirt")).to_have_count(1)
                laid = [
                    {at: (it["card"], it["badge"]) for at, it in each.items() if it["card"]}
                    for each in (drawn, expected)
                ]
                differing |= {seat} if laid[0] != laid[1] else set()
            else:
                assert drawn == expected, f"{person.name}'s grid is not the server's"
                self.check_figures(seat, outlook)
        return differing

    def check_figures(self, seat, outlook):
        page = self.people[seat].page
        figures, *shares = page.evaluate(
            """[document.querySelector(".figures"), ...document.querySelectorAll(".share")].map((it) =>
                [it.closest(".answer")?.dataset.seat ?? null, it.textContent])"""
        )
        full = not outlook["missing"]
        assert ("A full" in figures[1]) == (full and not outlook["unbadged"])
        for kind in ("fan", "career") if outlook["order"] else ():
            assert f" {outlook[f'{kind}_cards']} {kind} card" in figures[1]
        servers = {share["seat"]: share for share in outlook["shares"]}
        for owner, text in shares:
            share = servers[seat if owner is None else int(owner)]
            keeps = share["keeps"] and kind_of(share["keeps"]).replace("-", " ")
            kept = re.search(r"(?:[kK]eeps?|[tT]akes? (?:your|\S+’s)) (\w+ \d)\.", text)
            assert (kept and kept[1]) == keeps, text
            gets = any(f"{verb} {cards(share['picks'])}." in text for verb in ("get", "gets"))
            assert gets == (full and share["picks"] > 0), text

    def gestures(self, differing):
        """What somebody could do now, by name."""
        found = list(self.of_manager(self.state(0)))
        for seat in (1, 2):
            state = self.state(seat)
            found += (
                self.of_drafter(seat, state, differing)
                if seat in self.drafting
                else self.of_guest(seat, state)
            )
        return found

    def of_manager(self, state):
        ana, tour = self.people[0], state["view"]["tour"]

        def refuse(button, seat):
            confirm(ana, ana.page.locator(f'.answer[data-seat="{seat}"]').get_by_role("button", name=button))
            if button == "Kick":
                self.drafting.discard(seat)

        for seat in tour["guests"]:
            yield (
                "kick a drafter" if seat in self.drafting else "kick",
                lambda seat=seat: refuse("Kick", seat),
            )
        for seat, prospect in state["preview"]["offers"].items():
            yield "turn down", lambda seat=seat: refuse("Turn down", seat)
            if not prospect["obstacle"]:
                admit = ana.page.locator(f'.answer[data-seat="{seat}"] .admit')
                yield "admit", lambda admit=admit: ana.move(admit)

        def arrange(action):
            ana.tap("Arrange")
            self.place(ana, action)
            self.check()
            ana.tap("Done")

        if moves := self.placings(state, ("lay", "take_back", "place_badge"), state["view"]["hand"]):
            yield "move a card", lambda: arrange(self.rng.choice(moves))

    def of_guest(self, seat, state):
        person, tour, legal = self.people[seat], state["view"]["tour"], {it["type"] for it in state["legal"]}
        member = seat in tour["guests"]

        def start():
            draft(person, "Change offer" if member or str(seat) in tour["offers"] else "Build my own")
            self.drafting.add(seat)

        def ready_offer():
            option = person.page.locator(".option").last
            if option.get_attribute("aria-pressed") == "false":
                person.tap(option)
            person.move("Make offer")

        yield "start a draft", start
        if state["preview"]["ready_offers"] and not member:
            yield "ready offer", ready_offer
        if str(seat) in tour["offers"]:
            yield "withdraw a change" if member else "withdraw", lambda: person.move("Withdraw")
        if "agree" in legal:
            yield "agree", lambda: person.move("Agree")
        if member:
            yield "leave", lambda: confirm(person, "Leave")

    def of_drafter(self, seat, state, differing):
        person, tour = self.people[seat], state["view"]["tour"]

        def finish(button):
            person.move(button)
            self.drafting.remove(seat)

        drafted = {placed["card"] for placed in tour["draft"]["cards"]}
        spare = [card for card in state["view"]["hand"] if card not in drafted]
        placings = self.placings(state, ("draft_card", "undraft_card", "draft_badge"), spare)
        if seat not in differing:
            yield "change a draft", lambda: self.place(person, self.rng.choice(placings))
        else:
            name = "cancel a member's change" if seat in tour["guests"] else "cancel a changed draft"
            yield name, lambda: finish("Cancel")
        if {"type": "make_offer"} in state["legal"]:
            yield "own offer", lambda: finish("Make offer")

    @staticmethod
    def placings(state, kinds, hand):
        """On level 1, so that the tour is often full."""
        return [
            it
            for it in state["legal"]
            if it["type"] in kinds and it["slot"].endswith("-1") and it.get("card") in (None, *hand)
        ]

    @staticmethod
    def place(person, action):
        if "card" in action:
            lay(person, action["card"], action["slot"])
            return
        if action["type"].endswith("badge"):
            person.tap("Your badge")
        person.move(slot(person, action["slot"]))


def test_every_grid_and_figure_is_the_servers_through_drafts_kicks_and_withdrawals(server, person):
    match = after_practice(["hype-3-1", "chops-2-1", "gear-1-1"], ["riffs-1-1", "gear-2-1", "chops-1-1"])
    do(match, 0, "go_on_tour")
    for card, where in zip(match.view(0).hand, ("hype-1", "chops-1", "gear-1", "riffs-1"), strict=True):
        do(match, 0, "lay", card=card, slot=where)
    people = [person("Ana", PHONE), person("Ben", PHONE), person("Cleo")]
    sit_down(server, match, people)
    haggle, done = Haggle(server, people), Counter()

    with haggle.http:
        differing = haggle.check()
        while done.total() < LEAST_STEPS or MUST_COME_UP - done.keys():
            assert done.total() < MOST_STEPS, f"These never came up: {MUST_COME_UP - done.keys()}"
            gestures = haggle.gestures(differing)
            # What is new comes first, and after that whatever builds a band up.
            weights = [
                30
                if not done[name]
                else 6
                if name in ("admit", "change a draft", "own offer", "start a draft")
                else 1
                for name, _ in gestures
            ]
            [(name, gesture)] = haggle.rng.choices(gestures, weights)
            gesture()
            done[name] += 1
            differing = haggle.check()
