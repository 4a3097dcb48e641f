"""`greenroom serve`: the game night itself."""

import re
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import fields
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from greenroom.cli.output import print_line
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.server.hosting.settings import Limits, Settings

if TYPE_CHECKING:
    from greenroom.server.api.dependencies import Services

DEFAULT_PORT = 4747

Database: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="GREENROOM_DB",
        metavar="PATH_OR_URL",
        help="Where games are kept: a SQLite file, or a postgresql:// URL.",
        show_default="your data folder",
    ),
]


def place_of(db: str | None) -> str:
    from greenroom.store.database import default_path

    return str(default_path()) if db is None else db


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in everybody on this machine's networks.")] = False,
    link_address: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="Which of this machine's addresses or interfaces goes in links, or auto. It is remembered.",
        ),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    db: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address at which a proxy or tunnel shows this server."),
    ] = None,
    passphrase: Annotated[
        str | None,
        typer.Option(
            envvar="GREENROOM_PASSPHRASE", metavar="WORDS", help="Ask for this to make a room or a table."
        ),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as sockets=1000.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy, or its network, whose X-Forwarded-For is believed."),
    ] = None,
    full_strength: Annotated[
        bool,
        typer.Option("--full-strength", help="Bots take longer on a busy server, and play no worse."),
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log each table's start and end too.")] = False,
) -> None:
    """Start the server and open the page. This is what plain `greenroom` does."""
    if lan and host is not None:
        raise GreenroomError("Give --host or --lan, not both.")
    if link_address is not None and public_url is not None:
        raise GreenroomError("Give --link-address or --public-url, not both.")
    public_url = None if public_url is None else _page_address(public_url)
    if passphrase is not None and not passphrase.strip():
        raise GreenroomError("--passphrase cannot be empty.")
    limits, proxies = _limits(limit or []), tuple(map(_proxy, proxy or []))
    settings = Settings(
        public_url, passphrase, limits, proxies, link_address, stay_awake=True, full_strength=full_strength
    )
    # Imported here, so that the other commands do not wait for the server's libraries.
    import asyncio

    from greenroom.server.hosting import process
    from greenroom.server.hosting.addresses import is_local, listen_on

    if link_address is not None and not (host in (None, "0.0.0.0", "::") or is_local(host)):
        raise GreenroomError(
            f"With --host {host}, links can name no other address. Leave out --link-address."
        )
    listening, database = listen_on("0.0.0.0" if lan else host or "127.0.0.1", port), place_of(db)
    process.prepare(verbose)
    with asyncio.Runner(loop_factory=process.new_event_loop) as runner:
        runner.run(_serve(listening, database, not no_browser, settings))


def _limits(changes: list[str]) -> Limits:
    names, chosen = [field.name for field in fields(Limits)], {}
    for change in changes:
        name, _, number = change.partition("=")
        if name not in names:
            raise GreenroomError(unknown("limit", name, names))
        if not re.fullmatch("[1-9][0-9]{0,8}", number):
            raise GreenroomError(
                f"A limit is a whole number from 1, as in --limit {name}=500, not {number!r}."
            )
        chosen[name] = int(number)
    return Limits(**chosen)


def _proxy(address: str) -> str:
    try:
        return str(ip_network(address, strict=False))
    except ValueError:
        raise GreenroomError(
            f"--proxy takes an IP address or a network such as 10.0.0.0/8, not {address!r}."
        ) from None


def _page_address(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url):
        raise GreenroomError(f"--public-url takes an address such as https://example.org/games, not {url!r}.")
    return url.rstrip("/") + "/"


async def _serve(listening: socket.socket, database: str, open_browser: bool, settings: Settings) -> None:
    import asyncio

    from greenroom.games import RULES
    from greenroom.server.extensions import EXTENSIONS
    from greenroom.server.hosting import process
    from greenroom.server.running import running

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(listening, database, settings, RULES, EXTENSIONS) as server:
        process.tune(server.tables.count)
        address = print_address(server, database)
        if open_browser:
            # A text-mode browser would block, and take the server with it.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        await stop.wait()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def print_address(server: "Services", database: str) -> str:
    """Print where the server is, and return the owner's address."""
    import segno

    network = server.network
    own_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(network.host, network.host)
    address = f"{_url(own_host, network.port)}#owner={server.owner_key}"
    print(
        f"Greenroom is ready:\n\n  {address}\n\nThat address carries the owner's key, so keep it to yourself."
    )
    on_wifi = [_url(host, network.port) for host in network.addresses()]
    public_url = server.settings.public_url
    if shared := [public_url] if public_url else on_wifi:
        print(f"Friends {'' if public_url else 'on your wifi '}open {' or '.join(shared)}\n")
        with suppress(UnicodeEncodeError):  # a console that lacks block characters still has the address
            segno.make_qr(shared[0]).terminal(compact=True, border=2)
        others = [each for each in network.choices() if each.ip not in network.addresses()[:1]]
        if others and not public_url:
            listed = " or ".join(f"{each.ip} ({each.interface})" for each in others)
            print_line(f"If phones cannot open that, try --link-address with {listed}.")
    elif own_host != network.host:
        print("This machine is on no network, so nobody else can join yet.")
    else:
        print('Only this machine can connect. "Host a night" in the page offers to open it to your wifi.')
    saved = "" if "://" in database else f"Games are saved in {database}."
    print_line(f"{saved} Ctrl-C stops the server.")
    sys.stdout.flush()
    return address
