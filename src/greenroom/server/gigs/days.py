"""Which day it is. A gig's day ends at midnight in the server's time zone."""

import time
from contextlib import suppress
from datetime import date, datetime, timedelta

from greenroom.server.errors import ErrorCode, Refusal


def today() -> date:
    return date.fromtimestamp(time.time())


def end_of(day: date) -> float:
    """In seconds since 1970."""
    return datetime.combine(day + timedelta(days=1), datetime.min.time()).timestamp()


def checked_day(text: str, today: date) -> date:
    """Today or any day before it, so that a link still leads to its gig after midnight."""
    day = today if text == "today" else None
    with suppress(ValueError):
        day = date.fromisoformat(text)
    if day is None:
        raise Refusal(ErrorCode.BAD_REQUEST, f'A gig\'s day is "today" or a date such as {today}.')
    if day > today:
        raise Refusal(ErrorCode.NOT_FOUND, f"That gig is not on yet. On this server it is {today}.")
    return day
