"""The UF2's littlefs is patched, so it gets power cuts of its own. A stock littlefs reads what is left."""

import random

import pytest

from firmware.uf2.port import FILE_SYSTEM
from pig_box.core.store.files import journal_name
from tests.pico.games import QUICK_WIN, finished_games
from tests.pico.pi import Pi, assert_same
from tests.pico.script import Script
from tests.pico.test_flash import state

pytestmark = pytest.mark.system

KEYS = f"roll {'2 2 2 2 1 * 1 ' * 3} {QUICK_WIN} roll 2".split()


def cuts(flash, writes):
    """Yields each write's end, and the flash with a part of that write done, and with all of it."""
    flash, chance = bytearray(flash), random.Random(1)
    for ended, at, left in writes:
        for done in (chance.randrange(1, 200), len(left)):
            flash[at : at + done] = left[:done]
            yield ended, bytes(flash)


def test_no_shown_move_is_lost_to_a_cut_in_any_write(pico, board, out):
    files = finished_games(6)
    pico.put(files).put({"told-of-full-flash": b""}, "/")
    pico.put({"photos": bytes(4088 * (pico.free_blocks() - 14))}, "/")
    pi, before, script = Pi(files), pico.image.read_bytes(), Script().press(*KEYS)
    states = [state(files)] + [state(pi.press(key).files) for key in KEYS]
    run = pico.run(script)
    assert journal_name(1) not in pico.games(), "the flash was to be full"
    taps = [(at, at + wait) for (_, at), (_, wait) in zip(script.taps, run.latencies(script), strict=True)]
    images = list(cuts(before, run.writes))
    assert len(images) > 100
    assert images[-1][1] == pico.image.read_bytes()

    for number, (ended, flash) in enumerate(images):
        pressed, shown = (sum(time < ended for time in times) for times in zip(*taps))
        board.image.write_bytes(flash[FILE_SYSTEM:])
        games = board.games(out)
        assert state(games) in states[shown : pressed + 1], number
        assert Pi(games).box.reader.result(1).seats[0].turns == 1, "the record was to outlive its journal"
        if number % 23 == 0:  # the UF2 itself is slow to start
            pico.image.write_bytes(flash)
            after, expected = pico.run(Script().wait(700).press("3 1")), Pi(games).wait(700).press("3 1")
            assert_same(after.snapshots, expected.snapshots)
