from tests.server.clients import ok, refused
from tests.server.rockening.collectors import lobby


def theme(person):
    return ok(person.call("GET", "/rockening/theme"))


def genres(reading):
    return reading["wanted"]["genres"], reading["unwanted"]["genres"]


def counts(person):
    said = theme(person)
    return said["fitting"], said["cards"], said["exact"], said["few"]


def change(person, **options):
    return person.call("PATCH", body={"options": options})


def test_the_host_s_genres_last_until_the_text_changes_and_reach_the_game(server, friends):
    table, (ann, bo) = lobby(friends[:2], ["casual"], theme="jazz but no ska")
    assert genres(theme(table.spectator)["reading"]) == (["jazz"], ["ska"])
    refused(change(bo, theme_genres="polka"), 403, "not_host")
    ok(change(ann, theme_genres="polka, -jazz"))
    ok(change(ann, theme="jazz but no ska", band_size=3))
    assert change(ann, theme_genres="polka, -polka").status_code in (400, 422)
    assert genres(theme(bo)["reading"]) == (["polka"], ["jazz"])
    ok(change(ann, theme="funk"))
    assert genres(theme(bo)["reading"]) == (["funk"], [])
    ok(change(ann, theme="soul", theme_genres="gospel"))

    ok(ann.call("POST", "/start"))
    assert genres(ok(bo.call("GET", "/components"))["theme"]) == (["gospel"], [])
    assert server.match(table.id).record()["options"]["theme_genres"] == "gospel"
    assert bo.call("GET", "/rockening/theme").status_code == 409


def test_the_cards_counted_are_those_that_the_table_will_use(friends):
    for friend in friends:
        friend.bring([friend.make(band=f"Band {n}", genres=["Zeuhl" if n < 2 else "pop"]) for n in range(6)])
    table, (ann, bo, _) = lobby(friends, theme="zeuhl")
    assert counts(ann) == (6, 18, True, False)
    assert [theme(each)["genres"] for each in (ann, bo, table.spectator)] == [["pop", "zeuhl"], [], []]
    ok(change(ann, cards="host"))
    assert counts(ann) == (6, 18, False, False)
    ok(change(ann, cards="edition"))
    assert counts(ann) == (0, 60, False, True)
    ok(change(ann, cards="standard"))
    assert counts(ann) == (0, 0, True, False)


def test_decks_that_are_still_to_be_dealt_count_as_their_average(api):
    # Six starter decks hold each of the 120 cards once on average, and three of those are polka.
    table = api.table("rockening", ["human"] * 2 + ["casual"] * 4, options={"theme": "polka"})
    assert counts(table.spectator) == (3, 120, False, True)
    assert not theme(api.table("rockening", ["human"] * 3).spectator)["few"]
    refused(api.table("bebop", ["human"] * 2).spectator.call("GET", "/rockening/theme"), 404, "not_found")
