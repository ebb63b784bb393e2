"""Boxes that the release of format 2 played show the same game and league today, and play on alike."""

import json
import lzma
import re
from functools import cache

import pytest

from pig_box.core.store.files import number_of
from pig_box.core.table.result import EVENING, SEASON
from tests.pico.games import without_old_journals
from tests.samples import FORMAT_2
from tests.seeds import seeds
from tests.store.device import Device, Private
from tests.table import Table


@cache
def boxes():
    return json.loads(lzma.decompress(FORMAT_2.with_name("format-2-boxes.json.xz").read_bytes()))


def summed(rows):
    """Guests are numbered in another way now, so they count as one."""
    sums = {}
    for who, counts in rows:
        who = " guests" if who.startswith(" guest") else who
        sums[who] = [one + other for one, other in zip(sums.get(who, [0] * 5), counts, strict=True)]
    return sums


def unnumbered(status):
    return re.sub(r"Player \d+", "Player", json.dumps(status, sort_keys=True))


def standings(table, period):
    return summed(
        (
            row.holder.name or f" {row.holder.kind} {row.holder.id}",
            [row.games, row.wins, row.sips, row.shots, row.chugs],
        )
        for row in table.standings(period)
    )


def people_only(rows):
    return {who: counts for who, counts in rows.items() if not who.startswith(" ")}


@pytest.mark.parametrize("seed", seeds(20, 100))
def test_the_game_the_league_and_the_next_game_are_as_the_release_showed_them(seed):
    box = boxes()[seed]
    files = {name: text.encode() for name, text in box["files"].items()}
    for journals in max(map(number_of, files)), 2:
        table = Table(Private(Device(without_old_journals(files, journals))))
        for status, evening, season in box["shown"]:
            assert unnumbered(table.wait(10_000).restart().status) == unnumbered(status)
            # While a new period waited, the release showed an empty table. Now the last one stays up.
            assert not evening or standings(table, EVENING) == summed(evening.items())
            assert not season or people_only(standings(table, SEASON)) == people_only(season)
            assert not table.box.reader.notices
            table.press("roll 6 6 bank")
