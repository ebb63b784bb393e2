"""A Pico with 2,000 results of four players, and no room to spare."""

import pytest

from pig_box.core.store.files import TOTALS, journal_name, number_of
from pig_box.core.table.result import SEASON
from tests.pico.games import NAMES, QUICK_WIN, four_players, without_old_journals
from tests.pico.pi import Pi
from tests.pico.script import Script

pytestmark = pytest.mark.system

GAMES = 2000
STRIKE_OUT = "# 0 6 2 1 roll"
MERGE = "# 0 5 4 * * * * * 9 9 9 9 9 9 6 6 6 3 3 3 4 4 4 3 3 roll bank"  # Čeněk is typed over as Žofie
LONGEST_WAIT_MS = 280  # to count the season takes many seconds


def test_it_keeps_them_all_and_no_key_of_the_eraser_waits_for_the_league(pico):
    pico.put(without_old_journals(four_players(GAMES), 96))
    pico.put({"photos": bytes(4088 * (pico.free_blocks() - 15)), "told-of-full-flash": b""}, "/")
    script = Script().press("# 6 2 1 0 roll roll", QUICK_WIN, "# 0 2", STRIKE_OUT, MERGE)
    run = pico.run(script.press("# 0 2 * * * roll 4").stop())
    waits = run.latencies(script)
    assert len(waits) == len(script.taps)
    assert max(time for _, time in waits) < LONGEST_WAIT_MS, waits

    games = pico.games()
    assert TOTALS not in games
    assert journal_name(GAMES - 95) not in games, "the flash was to be full"
    assert len(list(filter(number_of, games))) > 80
    pi = Pi(games)
    assert len(list(pi.box.reader.results())) == GAMES + 2
    assert pi.box.reader.result(GAMES).void
    wins = {name: won for name, (won, _) in pi.standings(SEASON).items()}
    assert wins == {NAMES[0]: 1001, NAMES[1]: 500, NAMES[2]: 499}
