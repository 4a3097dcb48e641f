"""Reading the link that a host shares."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from greenroom.kernel.errors import GreenroomError

_WANTED = "Give a room's link, such as http://192.168.1.5:4747/BDMRVZ, or a table's invite link."


class RoomLink(NamedTuple):
    server: str
    """Its address, which ends in a slash."""
    code: str


class TableLink(NamedTuple):
    server: str
    table: str
    invite: str


def read_link(link: str) -> RoomLink | TableLink:
    """The page shows a room's link without its `http://`."""
    link = link.strip()
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web:
        raise GreenroomError(f"That is not a web address. {_WANTED}")
    origin = f"{parts.scheme}://{parts.netloc}"
    page = origin + parts.path.rstrip("/") + "/"
    match parts.fragment.strip("/").split("/"):
        case ["table", table, invite] if table.isalnum():
            return TableLink(page, table, invite)
        case ["join", code]:
            return RoomLink(page, code)
        case ["table" | "room", _]:
            raise GreenroomError(f"That link lets nobody in. Ask the host to share the invite. {_WANTED}")
        case [""] if found := re.fullmatch(r"(.*/)([A-Za-z]{6})/?", parts.path):
            return RoomLink(origin + found[1], found[2])
    raise GreenroomError(f"That link has no room's code and no invite. {_WANTED}")
