"""Who is asking: a stranger, someone at the table, or the keeper.

A key is short, so each guess at one is slowed down. The cookie that a right key sets is too long to guess,
so it is checked at once, and guessing never holds up those who are in.

Loopback is no exception: a proxy or a tunnel can make any visitor look like this computer.
"""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from enum import IntEnum
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pig_box.scoreboard.access import Access
from pig_box.scoreboard.limits import KEY_CHECKS, Busy, ConcurrencyLimit

WRONG_KEY_SECONDS = 1.0
_COOKIE = "pig-box"
_COOKIE_SECONDS = 365 * 24 * 3600


class Role(IntEnum):
    STRANGER = 0
    TABLE = 1
    KEEPER = 2


class Authentication:
    """Middleware. No stranger gets past it, and it leaves the others' role in `request.auth`."""

    def __init__(
        self, app: ASGIApp, access: Access, refusal: Callable[[Request, Exception], Awaitable[Response]]
    ) -> None:
        self._app, self._refusal = app, refusal
        self._keys = {Role.TABLE: access.table, Role.KEEPER: access.keeper}
        self._cookies = {role: cookie_secret(access, key) for role, key in self._keys.items()}
        self._one_at_a_time = asyncio.Lock()
        self._waiting = ConcurrencyLimit(KEY_CHECKS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and by_key > by_cookie:
                terms = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                MutableHeaders(scope=message)["Set-Cookie"] = f"{_COOKIE}={self._cookies[by_key]}; {terms}"
            await send(message)

        request, app = Request(scope), self._app
        by_key, by_cookie = Role.STRANGER, _role(request.cookies.get(_COOKIE, ""), self._cookies)
        if request.method not in ("GET", "HEAD"):
            app = PlainTextResponse("The scoreboard only reads.", 405, {"Allow": "GET, HEAD"})
        else:
            try:
                by_key = await self._check(request)
                scope["auth"] = max(by_key, by_cookie)
                if scope["auth"] == Role.STRANGER:
                    raise KeyNeeded(Role.TABLE)
                if by_key == Role.KEEPER and "text/html" in request.headers.get("accept", ""):
                    app = _without_key(request)
            except (Busy, KeyNeeded) as error:
                app = await self._refusal(request, error)
        await app(scope, receive, send_with_cookie)

    async def _check(self, request: Request) -> Role:
        key = "".join(request.query_params.get("key", "").split()).lower()  # as a phone's keyboard gives it
        if not key:
            return Role.STRANGER
        with self._waiting.slot(request.scope):
            async with self._one_at_a_time:  # a right key waits too, or a quick answer would give it away
                role = _role(key, self._keys)
                if role == Role.STRANGER:
                    await asyncio.sleep(WRONG_KEY_SECONDS)
                return role


class KeyNeeded(Exception):
    def __init__(self, role: Role) -> None:
        self.role = role


def cookie_secret(access: Access, key: str) -> str:
    return hmac.new(access.keeper.encode(), key.encode(), "sha256").hexdigest()


def _role(given: str, secrets: dict[Role, str]) -> Role:
    matches = [
        role for role, secret in secrets.items() if hmac.compare_digest(given.encode(), secret.encode())
    ]
    return max(matches, default=Role.STRANGER)


def _without_key(request: Request) -> Response:
    """The keeper's key must not stay in the address bar, from where a link goes into the group chat."""
    query = request.url.remove_query_params("key").query
    page = quote(request.scope["path"].rpartition("/")[2])
    return RedirectResponse(f"./{page}?{query}".removesuffix("?"), 303)
