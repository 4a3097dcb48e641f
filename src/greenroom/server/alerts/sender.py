"""One request to a push service: encrypted by RFC 8291, and signed by RFC 8292.

Its libraries would slow the server's start, so it is imported when it is first needed.
"""

import asyncio
import json
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from greenroom.server import tokens
from greenroom.server.alerts.storage import Subscription
from greenroom.server.durations import HOUR

TIMEOUT = 10.0
TIME_TO_LIVE = 86_400
"""Seconds for which a service keeps an alert for a device that is switched off."""


class Answer(NamedTuple):
    problem: str | None = None
    gone: bool = False
    retry_after: float | None = None
    """The least seconds to wait, if it is safe and of use to try again."""


class Sender:
    def __init__(self, private_key: str) -> None:
        """It reads the certificates, so make it off the event loop."""
        self._vapid = Vapid.from_raw(private_key.encode())
        self._vapid.conf["no-strict"] = True  # or it would refuse some host names as a contact
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._signed = lru_cache(64)(self._sign)
        self._client = httpx.AsyncClient(follow_redirects=False, timeout=TIMEOUT)

    async def close(self) -> None:
        await self._client.aclose()

    async def send(self, to: Subscription, payload: Mapping[str, str]) -> Answer:
        request = await asyncio.to_thread(self._request, to, payload)
        try:
            async with asyncio.timeout(2 * TIMEOUT):  # the client's own limit is for each read
                response = await self._client.send(request, stream=True)
                await response.aclose()
        except (httpx.ConnectError, httpx.ConnectTimeout):
            return Answer("it cannot be reached", retry_after=0)
        except (httpx.HTTPError, TimeoutError):
            return Answer("it did not answer")  # it may have the alert all the same, so that is not repeated
        status, wait = response.status_code, response.headers.get("Retry-After", "")
        if response.is_success:
            return Answer()
        if status == 429 or response.is_server_error:
            return Answer(f"it answered {status}", retry_after=float(wait) if wait.isdecimal() else 0)
        return Answer(f"it answered {status}", gone=status in (404, 410))

    @staticmethod
    def can_encrypt_for(subscription: Subscription) -> bool:
        try:
            _encrypt(subscription, b"?")
        except ValueError:
            return False
        return True

    def _request(self, to: Subscription, payload: Mapping[str, str]) -> httpx.Request:
        service = "/".join(to.endpoint.split("/")[:3])
        headers = {
            "Authorization": self._signed(service, to.contact, int(time.time()) // HOUR),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(TIME_TO_LIVE),
            "Urgency": "high",
            # It replaces that table's undelivered alert, and does not show the service who plays together.
            "Topic": tokens.token_for(to.auth, payload["table"])[:32],
        }
        body = _encrypt(to, json.dumps(payload, ensure_ascii=False).encode())
        return self._client.build_request("POST", to.endpoint, headers=headers, content=body)

    def _sign(self, service: str, contact: str, hour: int) -> str:
        """Apple asks for no more than one new token an hour."""
        claims = {"aud": service, "sub": contact, "exp": (hour + 12) * HOUR}
        header: str = self._vapid.sign(claims)["Authorization"]
        return header


def _encrypt(to: Subscription, content: bytes) -> bytes:
    public_key, secret = (b64urldecode(text.encode()) for text in (to.p256dh, to.auth))
    once = ec.generate_private_key(ec.SECP256R1())
    body: bytes = http_ece.encrypt(content, private_key=once, dh=public_key, auth_secret=secret)
    return body
