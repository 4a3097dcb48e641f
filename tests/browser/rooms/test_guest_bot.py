"""A bot that comes in with the real `greenroom join`."""

import os
import signal
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.helpers.access import check_screen
from tests.browser.rooms.night import chip, sheet


def test_a_guest_bot_is_marked_plays_and_is_left_out_after_ctrl_c(night, server, tmp_path):
    room = night("Ana")
    room.call("PATCH", body={"game": "bebop", "pace": "instant"})
    ana = room.page_of("Ana")
    command = [sys.executable, "-m", "greenroom", "join", f"{server.url}/{room.code}", "--bot", "casual:Dot"]
    env = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as bot:
        try:
            ana.tap(chip(ana, "Dot"))
            expect(sheet(ana)).to_contain_text("A guest bot")
            expect(ana.button("Make them the host")).to_have_count(0)
            check_screen(ana.page)
            ana.tap("Close")
            here = ana.page.get_by_role("region", name="Who is here")
            expect(here).to_contain_text("Next game: 1 person and 1 bot")
            expect(ana.page.get_by_role("region", name="The next game")).to_contain_text("1 bot")
            ana.tap("Start Bebop")
            expect(ana.page.get_by_role("img", name="A guest bot").first).to_be_visible()
            assert "is in the room" in bot.stderr.readline()
            assert bot.stderr.readline() == "Playing Bebop in seat 1.\n"
            bot.send_signal(signal.SIGINT)
            assert (bot.wait(30), bot.stderr.read()) == (130, "")
        finally:
            bot.kill()
    assert [person["playing"] for person in room.call("GET")["people"]] == [True, False]
