from playwright.sync_api import expect

from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.terms import PITCH_LIMIT, PROMISE_LIMIT, REASON_LIMIT
from tests.browser.games.test_rockening import first_turn
from tests.browser.games.test_rockening_versions import lining_up
from tests.browser.tv.helpers import Room, names, said, watch


def wordy(letters):
    return ("Wow, what a mammoth wall of sound. " * 20)[: letters - 1] + "!"


def present(players, seat, name, pitch):
    casts = [act.Cast(card.id, 0) for card in players.view(seat).hand]
    return players.play(seat, *casts, act.NameBand(name), act.Pitch(pitch))


def test_eleven_bids_and_a_sale_that_keeps_its_blind_card_secret(server, api, tv):
    match = first_turn(12, theme=wordy(100))
    lot = match.view(0).hand[0]
    match.play(0, act.Offer(lot.id))
    players = watch(tv, server, api, match)
    tv.wait(6)
    tv.shows(tv.region("Up for trade"), lot.band)

    def bid(seat, promise):
        cards = [act.AddCard(card.id) for card in match.view(seat).hand[:2]]
        return players.play(seat, *cards, act.AddBlind(), act.Promise(promise), act.MakeBid())

    bid(1, "Pizza")
    first, second, unbid = (card.band for card in match.view(1).hand)
    tv.shows(tv.items("Bids"), f"Ben bids {first}, {second}, 1 blind card and the promise “Pizza”")
    expect(tv.page.locator("main")).not_to_contain_text(unbid)
    for seat in range(2, 12):
        tv.wait(3)
        tv.reaches(bid(seat, wordy(PROMISE_LIMIT)))
        if seat in (3, 6, 11):
            expect(tv.items("Bids")).to_have_count(seat)
            assert tv.faults() == []

    tv.wait(3)
    players.play(0, act.TakeBid(1, players.view().auction.bids[0].revision))
    tv.shows(".tv-sale", "Sold!")
    expect(tv.page.locator(".tv-sale .rc-name")).to_have_text([lot.band, first, second])
    expect(tv.page.get_by_role("img", name="A face-down card")).to_have_count(1)
    tv.wait(3.5)
    tv.shows(".tv-turn", "6 cards in hand")


def test_twelve_pitch_and_vote_and_the_room_gets_its_result_and_standings(api, tv):
    room = Room(api)
    room.admit(*names(12)[1:], "Fan")
    playing = [each["id"] for each in room.state()["people"][:12]]
    tv.join(room)
    [players] = room.start("rockening", people=playing, options={"round_limit": 1, "theme": "Sea shanties"})
    tv.shows(".tv-opening", "Sea shanties")
    game = f"/games/{players.table}"
    room.call("PUT", f"{game}/favourite", {"seat": 0}, by=12)
    room.call("POST", f"{game}/cheers", {"seat": 0, "kind": "fire"}, by=12)
    expect(tv.page.locator(".cheers")).to_contain_text(said("Fan for Ana"))
    for _ in range(12):
        seq = players.play(players.view().active, act.EndTurn())
    tv.wait(6)
    tv.reaches(seq)
    tv.shows(".tv-announcement", "Round 1 was the limit")
    for _ in range(11):
        players.play(players.view().active, act.EndTurn())
    tv.wait(3.5)
    tv.shows(".tv-announcement", "Sound check")

    for place, seat in enumerate(players.view().contenders):
        name, pitch = (f"Band of {seat}", "Vote for us.") if place else (wordy(100), wordy(PITCH_LIMIT))
        present(players, seat, name, pitch)
        expect(tv.page.get_by_role("article", name=name)).to_contain_text(pitch)
        if not place:
            tv.shows(".tv-masthead", "Band 1 of 12")
            expect(tv.page.locator(".tv-poster [style*=line-clamp]")).to_have_count(0)
    tv.wait(12)
    expect(tv.items("Ballot")).to_have_count(12)

    # Ben gets two votes, Ana none, and everybody else one.
    for seat in range(11):
        players.play(seat, act.Vote(seat + 1, wordy(REASON_LIMIT)))
    tv.shows(".tv-ballot", "11 of 12 votes are in")
    expect(tv.items("Players").filter(has_text="voting")).to_contain_text(["Guest 12"])
    expect(tv.page.locator("main")).not_to_contain_text("voted for")
    players.play(11, act.Vote(1))
    count = tv.region("The count")
    tv.shows(count, "Drum roll")
    tv.wait(9)
    tv.shows(count, "One vote left")
    expect(count.locator("li > b")).to_have_text(["1 vote"] * 11)
    expect(tv.page.locator(".tv-prompt")).not_to_contain_text("Won")
    tv.wait(2)
    tv.shows(count.locator(".leader"), "2 votes")

    tv.wait(3)
    tv.shows(tv.region("Result"), "Ben wins!")
    expect(tv.region("Result")).to_contain_text("by 2 votes to 1")
    expect(tv.items("Places").last).to_have_text("12th Ana 0 votes")
    tv.wait(15)
    tv.shows(tv.items("Tonight").first, "Ben 1 win in 1 game")
    expect(tv.items("All time")).to_have_count(0)
    tv.wait(10)
    tv.shows(tv.region("Result"), "Crowd favourite: Ana, picked by 1 watcher.")
    room.admit("Latecomer")
    tv.shows(tv.region("Who is here"), "Latecomer")


def test_bands_that_come_at_once_each_have_their_time_and_a_tie_leads_to_a_playoff(server, api, tv):
    players = watch(tv, server, api, lining_up(rules=1))
    for seat in range(3):
        present(players, seat, f"Seat {seat} Sound", "")
    for seat in (0, 2, 1):
        tv.shows(tv.page.get_by_role("article", name=f"Seat {seat} Sound"), "this pitch is made aloud")
        tv.wait(15)
    tv.shows(".tv-ballot", "0 of 3 votes are in")
    for verdict, following in (("Runoff!", "Runoff: vote again!"), ("Playoff!", "each take another turn")):
        for seat in range(3):
            players.play(seat, act.Vote((seat + 1) % 3))
        expect(tv.region("The count")).to_contain_text("Drum roll")
        tv.wait(5)
        tv.shows(tv.region("The count"), f"It’s a tie. {verdict}")
        tv.wait(4)
        tv.shows(".tv-scene", following)
