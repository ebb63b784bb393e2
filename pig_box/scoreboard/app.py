"""The scoreboard's routes, and what each one answers."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from pig_box.errors import Problem
from pig_box.reports.past import NotFound
from pig_box.scoreboard import qr_codes
from pig_box.scoreboard.access import Access
from pig_box.scoreboard.address import Address
from pig_box.scoreboard.archive import Download, PastPages, Picture
from pig_box.scoreboard.auth import Authentication, KeyNeeded, Role
from pig_box.scoreboard.feed import Feed, LiveUpdate
from pig_box.scoreboard.limits import DOWNLOADS, LIVE_PAGES, REPORTS, Busy, ConcurrencyLimit
from pig_box.scoreboard.pages import Visit, render

_Endpoint = Callable[[Request], Awaitable[Response]]
_MOST_DIGITS = 9
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


def build_app(data: Path, access: Access, address: Address) -> Starlette:
    archive = PastPages(data)
    site = _Site(Feed(data), archive, access.table, address)
    live_pages, reports, downloads = map(ConcurrencyLimit, (LIVE_PAGES, REPORTS, DOWNLOADS))

    def limited(path: str, endpoint: _Endpoint, limit: ConcurrencyLimit) -> Route:
        return Route(path, endpoint, middleware=[Middleware(limit.middleware)])

    pictures: dict[str, Callable[..., Picture]] = {
        "/tonight.png": archive.evening_picture,
        "/evening/{number}.png": archive.evening_picture,
        "/season.png": archive.season_picture,
        "/season/{number}.png": archive.season_picture,
        "/race/{number}.png": archive.race_picture,
        "/games/{number}.png": archive.game_picture,
    }
    pages: dict[str, Callable[..., str]] = {
        "/tonight": archive.evening_page,
        "/evening/{number}": archive.evening_page,
        "/season": archive.season_page,
        "/season/{number}": archive.season_page,
        "/games/{number}": archive.game_page,
    }
    lists: dict[str, Callable[..., str]] = {
        "/games": archive.games_page,
        "/person/{number}": archive.person_page,
    }
    app = Starlette(
        routes=[
            Route("/", site.live),
            Route("/status.json", site.status),
            Route("/share", site.share),
            Route("/qr.svg", site.qr_code),
            limited("/events", site.events, live_pages),
            *(limited(path, partial(site.picture, make), reports) for path, make in pictures.items()),
            *(limited(path, partial(site.page, make), reports) for path, make in pages.items()),
            *(limited(path, partial(site.list_page, make), reports) for path, make in lists.items()),
            limited("/games.csv", site.csv, downloads),
            limited("/backup.zip", site.backup, downloads),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        ],
        middleware=[Middleware(Authentication, access, site.refusal)],
        exception_handlers=dict.fromkeys((HTTPException, Problem, Busy, KeyNeeded), site.refusal),
    )
    app.router.redirect_slashes = False  # its redirect would leave a proxy's path out
    return app


class _Site:
    def __init__(self, feed: Feed, archive: PastPages, table_key: str, address: Address) -> None:
        self._feed, self._archive, self._table_key, self._address = feed, archive, table_key, address

    async def live(self, request: Request) -> Response:
        now = await self._feed.latest()
        return HTMLResponse(render("live", self._visit(request, now), board=now.board))

    async def status(self, request: Request) -> Response:
        return Response((await self._feed.latest()).status, media_type="application/json")

    async def events(self, request: Request) -> Response:
        return StreamingResponse(self._feed.events(), media_type="text/event-stream")

    async def share(self, request: Request) -> Response:
        visit = self._visit(request, await self._feed.latest())
        return HTMLResponse(render("share", visit, link=self._link(request), key=self._table_key))

    async def qr_code(self, request: Request) -> Response:
        return Response(
            qr_codes.svg(f"{self._link(request)}?key={self._table_key}"), media_type="image/svg+xml"
        )

    async def page(self, make: Callable[..., str], request: Request, *more: int) -> Response:
        visit = self._visit(request, await self._feed.latest())
        return HTMLResponse(await self._archive.make(make, visit, *_numbers(request), *more))

    async def list_page(self, make: Callable[..., str], request: Request) -> Response:
        below = request.query_params.getlist("below")[:1]
        return await self.page(make, request, *map(_number, below))

    async def picture(self, make: Callable[..., Picture], request: Request) -> Response:
        name, png = await self._archive.make(make, (await self._feed.latest()).language, *_numbers(request))
        return Response(png, 200, {"Content-Disposition": f'inline; filename="{name}"'}, "image/png")

    async def csv(self, request: Request) -> Response:
        delimiter = request.query_params.get("delimiter", ",")
        if delimiter not in (",", ";"):
            raise HTTPException(404)
        return await self._download(request, partial(self._archive.csv, delimiter))

    async def backup(self, request: Request) -> Response:
        return await self._download(request, self._archive.backup)

    async def refusal(self, request: Request, error: Exception) -> Response:
        """In the page's own words: a Problem names paths, which are no visitor's business."""
        now = await self._feed.latest()
        if isinstance(error, KeyNeeded):
            is_keeper, was_wrong = error.role == Role.KEEPER, bool(request.query_params.get("key"))
            form = render("key", Visit(now.language), is_keeper=is_keeper, was_wrong=was_wrong)
            return HTMLResponse(form, 403 if is_keeper else 401)
        code, why, headers = 500, "unreadable", None
        if isinstance(error, Busy):
            code, why, headers = 503, "busy", {"Retry-After": "5"}
        elif isinstance(error, HTTPException | NotFound):
            code, why = 404, "not_found"
        return HTMLResponse(render("refusal", Visit(now.language, _root(request)), why=why), code, headers)

    async def _download(self, request: Request, make: Callable[[], Download]) -> Response:
        if request.auth < Role.KEEPER:
            raise KeyNeeded(Role.KEEPER)
        name, media_type, chunks = await self._archive.make(make)
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return StreamingResponse(self._archive.stream(chunks), 200, headers, media_type)

    def _visit(self, request: Request, now: LiveUpdate) -> Visit:
        has_qr_code = not self._address.is_loopback or _was_forwarded(request)
        return Visit(now.language, _root(request), now.revision, request.auth == Role.KEEPER, has_qr_code)

    def _link(self, request: Request) -> str:
        """Where the next phone finds the live page. Behind a proxy, that is where this one found it."""
        if not _was_forwarded(request):
            return self._address.link()
        header = request.headers.get
        host, prefix = header("x-forwarded-host") or header("host"), header("x-forwarded-prefix", "")
        return f"{header('x-forwarded-proto', 'http')}://{host}{prefix.rstrip('/')}/"


def _was_forwarded(request: Request) -> bool:
    return any(name.startswith(_PROXY_HEADERS) for name in request.headers)


def _root(request: Request) -> str:
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def _numbers(request: Request) -> list[int]:
    return [_number(text) for text in request.path_params.values()]


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise HTTPException(404)
    return int(text)
