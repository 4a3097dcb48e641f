"""The daily gig in the page."""

from playwright.sync_api import expect

from tests.browser.helpers.gigs import book_gig, first_try
from tests.browser.helpers.people import FRIENDS_HOST, PHONE
from tests.server.rooms.friends import night


def link(who, name):
    return who.page.get_by_role("link", name=name)


def test_a_pasted_result_leads_a_friend_to_the_same_gig_over_plain_http(server, api, person):
    route, (ann, bo) = book_gig(server, "band-manager", backstory=False), night(api, "Ann", "Bo")
    seat = first_try(ann, "band-manager")
    ended = seat.play_until(lambda state: state["status"] == "over")
    address, phones = server.url.replace("127.0.0.1", FRIENDS_HOST), []
    for friend in (ann, bo):
        phones.append(person(friend.name, PHONE))
        phones[-1].remember("person", friend.key)
    hers, his = phones

    hers.page.goto(f"{address}/#/table/{seat.table_id}")
    expect(hers.result).to_be_visible()
    assert not hers.button("Play again").count()
    hers.tap("Share my result")
    assert hers.page.evaluate("navigator.clipboard") is None
    hers.tap("Copy")
    expect(hers.toast).to_contain_text("Copied")
    hers.page.evaluate(
        "document.querySelector('.to-paste').insertAdjacentHTML('afterend', '<textarea id=chat>')"
    )
    hers.page.locator("#chat").press("ControlOrMeta+v")
    title, result, url = hers.page.locator("#chat").input_value().split("\n")
    assert (title, url) == ("Band Manager, the daily gig of 5 Mar 2026", f"{address}/{route}")
    own, *others = ended["view"]["scores"]
    place = ("1st", "2nd", "3rd")[sum(score > own for score in others)]
    assert f"{place} of 3 with {own} fans (first try, played late)" in result

    his.page.goto(f"{address}/#/gig/bebop/2026-03-05")
    expect(his.page.get_by_text("Nobody in your rooms has played this gig yet.")).to_be_visible()
    his.tap(link(his, "First tries at Band Manager"))
    expect(his.page).to_have_url(url)
    expect(his.page.get_by_role("row", name="Ann")).to_contain_text(place)
    his.button("Start the gig").dblclick()
    expect(his.page.locator(".table-page")).to_be_visible()
    (table,) = bo.me()["tables"]
    assert table["gig"]
    dealt = [
        next(e for e in it.state(since=0)["events"] if e["type"] == "dealt")
        for it in (seat, bo.at(table["id"]))
    ]
    assert dealt[0] == dealt[1]

    his.menu("The gig")
    his.tap("Give up and start again")
    his.tap("Yes")
    his.menu("The gig")
    expect(his.page.get_by_role("row", name="Bo")).to_contain_text("Not finished")
    expect(his.page.get_by_role("region", name="The gig")).to_contain_text("2nd try")
    expect(link(his, "Carry on")).to_be_visible()
