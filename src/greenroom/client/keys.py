"""A bot's key. It outlasts the command, so that the same command gets the same seat again."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path

import platformdirs

from greenroom.kernel.errors import GreenroomError


def secret_file() -> Path:
    return platformdirs.user_data_path("greenroom", appauthor=False) / "bot.key"


def key_for(server: str, name: str) -> str:
    """No server can work out the key that another is given."""
    file = secret_file()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), open(file, "x", opener=_private) as new:
            new.write(secrets.token_hex())
        secret = file.read_bytes().strip()
    except OSError as cause:
        raise GreenroomError(f"Cannot keep the bot's key in {file}: {cause.strerror}.") from None
    if len(secret) < 32:
        raise GreenroomError(f"The bot's key in {file} is damaged. Delete that file, and a new one is made.")
    return hmac.new(secret, f"{server} {name}".encode(errors="replace"), "sha256").hexdigest()


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
