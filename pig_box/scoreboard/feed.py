"""Follows the saved game, and hands each change to every open page.

A change is read and drawn once, however many pages there are. A page that is slow skips to the latest.
"""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from pig_box.core.table.reader import Reader
from pig_box.core.table.status import status
from pig_box.scoreboard.live import RecordCache, live_game
from pig_box.scoreboard.pages import Visit, render
from pig_box.scoreboard.watched import OutOfFiles, WatchedDirectory
from pig_box.scoreboard.words import PageWords

_LOOK_SECONDS = 0.05
_PING_SECONDS = 5  # lets a page tell a quiet game from a lost connection
_PING = b"event: ping\ndata:\n\n"


@dataclass(frozen=True)
class LiveUpdate:
    language: str
    revision: str  # new with each change of the games, so that a table knows to fetch itself again
    status: str  # as JSON
    board: Markup
    event: bytes


class Feed:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._record = RecordCache()
        self._directory, self._snapshot = self._read()
        self._reading = asyncio.Lock()
        self._changed = asyncio.Event()
        self._pages = 0
        self._watcher: asyncio.Task[None] | None = None

    async def latest(self) -> LiveUpdate:
        async with self._reading:
            if self._directory.has_changed():
                with suppress(OutOfFiles):  # the last board stands, and the next look tries again
                    self._directory, self._snapshot = await asyncio.to_thread(self._read)
                    self._changed.set()
                    self._changed = asyncio.Event()
        return self._snapshot

    async def events(self) -> AsyncIterator[bytes]:
        """Server-sent events for one page: the board as it stands, and then each new one."""
        self._pages += 1
        try:
            await self.latest()
            sent = b""
            while True:
                self._keep_watching()
                if self._snapshot.event != sent:
                    sent = self._snapshot.event
                    yield sent
                    continue
                with suppress(TimeoutError):
                    async with asyncio.timeout(_PING_SECONDS):
                        await self._changed.wait()
                if self._snapshot.event == sent:
                    yield _PING
        finally:
            self._pages -= 1

    def _keep_watching(self) -> None:
        last = self._watcher
        if not last or last.done():
            self._watcher = asyncio.create_task(self._watch())
            if last:
                last.result()  # a fault ends this stream, so that its page does not pass for live

    async def _watch(self) -> None:
        """With no page open, nothing looks at the games."""
        while self._pages:
            await self.latest()
            await asyncio.sleep(_LOOK_SECONDS)

    def _read(self) -> tuple[WatchedDirectory, LiveUpdate]:
        directory = WatchedDirectory(self._data)
        reader = Reader(directory)
        settings, revision = reader.settings, secrets.token_hex(4)
        language, say = settings.language, PageWords(settings.language)
        live = live_game(reader, say, self._record.of(reader, directory.listing_stamp))
        notices = say.notices([name for name, _ in reader.notices])
        board = Markup(render("board", Visit(language), live=live, settings=settings, notices=notices))
        event = f"data: {json.dumps({'language': language, 'revision': revision, 'board': board})}\n\n"
        return directory, LiveUpdate(
            language, revision, json.dumps(status(reader)) + "\n", board, event.encode()
        )
