import json

import greenroom
from greenroom.server.api.states import view_json
from greenroom.server.api.states.view_json import ActionWriter, ViewWriter


def test_one_writer_gives_every_seat_its_own_view_all_through_a_game(game, monkeypatch):
    monkeypatch.setattr(view_json, "MAX_ACTIONS", 50)
    match, bot = game.start(seed=1), greenroom.bot(game, seed=1)
    writer, actions = ViewWriter(type(match.view(None))), ActionWriter()
    while not match.over:
        match.play(seat := match.actors()[0], *bot.choose(match.view(seat)))
        for view in map(match.view, (*range(match.players), None)):
            assert json.loads(writer.write(view, actions.write(view.legal))) == greenroom.to_json(view)
