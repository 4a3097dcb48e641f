"""Behind a real nginx with TLS, configured as docs/host/hosting.md says."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

from scripts.get_programs import find_nginx
from tests.browser.helpers.people import FRIENDS_HOST, PHONE, required
from tests.browser.helpers.tables import make_a_move, two_people_and_a_bot
from tests.browser.players.band_manager import TITLE

DOCS = Path(__file__).parents[3] / "docs" / "host" / "hosting.md"
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path tmp; proxy_temp_path tmp;
    fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate site.pem; ssl_certificate_key site.pem;
        {location}
    }}
}}
"""


@pytest.fixture
def proxy(server, tmp_path):
    """Puts nginx in front of the server, and returns the public address."""
    nginx, running = required(find_nginx(), "nginx"), []

    def start(path, strip, sockets):
        location = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
        location = location.replace("/games/", path).replace(
            ":4747/", f":{server.port}{'/' if strip else ''}"
        )
        if not sockets:
            location = re.sub(r".*(Upgrade|Connection).*\n", "", location)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        trustme.CA().issue_cert(FRIENDS_HOST).private_key_and_cert_chain_pem.write_to_path(
            tmp_path / "site.pem"
        )
        (tmp_path / "nginx.conf").write_text(CONFIG.format(port=port, location=location))
        command = [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        running.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        # It reports its limits once its sockets are listening.
        assert any("getrlimit" in line for line in running[0].stderr), "nginx did not start"
        server.stop()
        server.flags = ["--public-url", public := f"https://{FRIENDS_HOST}:{port}{path}"]
        server.start()
        return public

    yield start
    for process in running:
        process.terminate()
        process.communicate()


@pytest.mark.parametrize(
    ("path", "strip", "sockets"), [("/", True, True), ("/games/", True, False), ("/a/b/", False, True)]
)
def test_friends_join_and_play_through_the_proxy(server, person, proxy, tmp_path, path, strip, sockets):
    public = proxy(path, strip, sockets)
    ana, ben = person("Ana"), person("Ben", PHONE, ignore_https_errors=True)
    link = ana.host(server, TITLE)
    assert link.startswith(f"{public}#/table/")
    pushed = []
    ben.page.on("websocket", lambda line: line.on("framereceived", pushed.append))
    ben.join(link.replace("/#", "#"))  # as somebody might type it, without the closing slash

    ana.page.get_by_label("Voice call").fill("https://call.example/room")
    ana.page.get_by_label("Voice call").press("Enter")
    call = ben.page.get_by_role("link", name="Join the call at call.example")
    expect(call).to_have_attribute("href", "https://call.example/room")
    ana.tap("Start now")
    ben.move("Tell it")
    ana.move("Tell it")
    expect(ben.prompt).to_have_text("Vote for the best backstory")
    assert bool(pushed) == sockets
    assert link.split("/")[-1] not in (tmp_path / "access.log").read_text()


def test_every_game_plays_by_polling(server, person, game):
    ana, ben, _ = two_people_and_a_bot(server, person, game, PHONE)
    for each in (ana, ben):
        each.context.route_web_socket("**/live", lambda line: None)  # swallowed, and never answered
        each.page.reload()
        each.settle()
    make_a_move(server, ana, game)
    ben.catch_up(ana.seq)
    expect(ben.page.get_by_role("alert")).to_have_count(0)
