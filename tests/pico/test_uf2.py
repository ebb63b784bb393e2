"""The UF2 on the emulated Pico, from the upgrade to the league."""

import random

import pytest

from pig_box.core.store.files import journal_name
from pig_box.core.table.result import EVENING, SEASON
from tests.pico.games import QUICK_WIN, SAMPLES
from tests.pico.pi import Pi, assert_among, assert_same
from tests.pico.script import Script

pytestmark = pytest.mark.system

REGULARS = ("Žofie", "Přemysl", "Růžena", "Čeněk")
SMALL_WINS = (1, 1, 1, 1)
UPGRADE_MS, COUNT_MS = 200, 30  # for each stored file
LONGEST_WAIT_MS = 1000  # during an upgrade. After two seconds, the scanner would lose keys
TOUR = (
    "# 6 7 2 roll/90 # 6 5 1 roll/70 #",  # these two once killed the keys
    "A A B+ C C D D * # 1 1 * # 2 # 3 1 4 2 roll # 3 1 next 7 roll # 4 5 roll * # 5 bank * * # 7 * *",
    "# 6 1 2 * 2 5 * * 3 2 roll # 6 4 1 next * * 6 2 roll # 6 8 * 9 2 * * 0 * bank 1 * 2 2 roll+",
    "# 8 2 1 0 2 2 3 * * * * * * * # 9 3 roll * # 0 1 * 2 * 3 * 4 * 5 * 6 1 2 * * * 7 * * *",
    "# 6 7 1 roll hold:next",
)


def with_many_lengths(phrases, chance):
    lengths = (30, 45, 60, 80, 100, 120, 160, 250, 400, 600)
    words = " ".join(phrases).split()
    return [f"{word}/{chance.choice(lengths)}" if word.isalnum() or word in "#*" else word for word in words]


def play(pico, files, keys, chance, stop=False):
    """From power-on, beside a Pi. Returns that Pi, and what was seen of the Pico."""
    script = Script(bounce=chance).wait(2100).press(*keys)
    run = pico.run(script.stop() if stop else script)
    pi = Pi(files, run.values("random"), regulars=REGULARS).wait(1400).press(*keys)
    assert_same(run.snapshots, pi.snapshots)
    assert_among(run.frames, pi.frames)
    return pi, run


def keys_to_win(files):
    pi, keys = Pi(files, regulars=REGULARS), []
    while (status := pi.box.status())["phase"] != "won":
        keys.append("6" if status["round"] < 60 else "bank")
        pi.press(keys[-1])
    return keys


def test_an_upgrade_resumes_the_game_tours_every_menu_and_plays_to_a_win(pico):
    sample = SAMPLES / "format-1"
    pico.put({path.relative_to(sample): path.read_bytes() for path in sample.glob("*/*")}, "/")
    pico.put(dict.fromkeys(("main.py", "firmware/recovery.mpy", "pig_box/core/box.mpy"), b"stale"), "/")
    files = pico.games()
    assert Pi(files).box.status()["round"] == 3
    assert "Žofie" in files[journal_name(1)].decode()
    chance = random.Random(1)

    pi, toured = play(pico, files, ["D+", "*", *with_many_lengths(TOUR, chance)], chance)
    winning = keys_to_win(pi.files)
    pi, before_cut = play(pico, pi.files, winning[:5], chance)
    pi, after_cut = play(pico, pi.files, [*winning[5:], "next", "B+", "roll"], chance)
    pi, rematch = play(pico, pi.files, ["*", "next"], chance, stop=True)  # and so did this `*`

    assert pi.box.status()["phase"] == "won"
    assert pico.games() == pi.files
    assert {path for path in pico.files() if not path.startswith(("/games/", "/pending"))} == {
        "/pig_box/config.txt"
    }
    for run in (toured, before_cut, after_cut, rematch):
        ((_, size, free),) = run.reports("stack")
        assert free >= size / 4, "a Pico whose stack runs out stops"


@pytest.mark.parametrize(
    ("sample", "wins"), [("format-2", SMALL_WINS), ("format-2-full", (103, 99, 107, 99))], ids=["few", "full"]
)
def test_the_uf2_over_format_2_resumes_plays_an_evening_and_has_the_right_league(pico, sample, wins):
    pico.load_sample(sample)
    files, pending = pico.games(), pico.files()["/pending-moves.txt"].split(b"\n", 1)
    files[pending[0].split()[0].decode()] += pending[1][:-1]
    pi = Pi(files)
    assert (pi.box.status()["round"], pi.box.status()["current"]) == (8, 1)

    evening = f"4 bank # 0 3 roll # 8 3 4 roll {QUICK_WIN} roll {QUICK_WIN} roll 1 {QUICK_WIN} # 0 1+"
    script = Script().wait(2100).look().press(evening).wait(UPGRADE_MS * len(files)).look()
    run = pico.run(script.press("* * * # 0 2").wait(COUNT_MS * len(files)).look().stop())
    assert run.snapshots[0] == pi.frame
    waits = [time for _, time in run.latencies(script)]
    assert (len(waits), max(waits) < LONGEST_WAIT_MS) == (len(script.taps), True), waits
    upgraded = Pi(pico.games())
    won = dict(zip(REGULARS, (0, 1, 1, 2)))
    played = {name: sum(wins) + (4 if name in REGULARS[2:] else 1) for name in REGULARS}
    assert upgraded.standings(EVENING) == {"Růžena": (1, 3), "Čeněk": (2, 3)}
    assert upgraded.standings(SEASON) == {
        name: (before + won[name], played[name]) for name, before in zip(REGULARS, wins)
    }
    assert run.snapshots[-1] == upgraded.press("# 0 2+").frame
    assert upgraded.box.reader.notices == []


def test_a_hung_box_is_restarted_into_the_same_game(pico):
    pico.errors_expected = True
    run = pico.run(Script().press("2 roll 4 5").do("hang").wait(10_000).look().press("6 bank").stop())
    pi = Pi(Pi().press("2 roll 4 5").files, notice="restarted")
    assert_same(run.snapshots[4:], [pi.frame, *pi.press("6 bank").snapshots])
    assert pico.games() == pi.files
    assert "watchdog" in pico.log()


@pytest.mark.parametrize(("after_ms", "fault"), [(0, "stop-dma"), (12_345, "mask-interrupts")])
def test_a_scanner_that_stops_and_a_sleep_that_never_ends_are_restarted(pico, after_ms, fault):
    pico.errors_expected = True
    run = pico.run(Script().press("2 roll 4").wait(after_ms).do(fault).wait(14_000).press("5 6"))
    assert len(run.reports("reset")) == 1
    assert_same(
        run.snapshots[-2:], Pi(Pi().press("2 roll 4").files, notice="restarted").press("5 6").snapshots
    )


def test_ctrl_c_leaves_the_watchdog_off_and_ctrl_d_starts_the_box_again(pico):
    script = Script().press("2 roll 4").stop().wait(20_000).type("\x04").wait(1500).look().press("5")
    run = pico.run(script)
    assert "Pig Box has stopped. Ctrl-D starts it again." in run.console
    assert_same(run.snapshots[-2:], Pi().press("2 roll 4 5").snapshots[-2:])


@pytest.mark.parametrize("moment_ms", [8, 12, 16, 250, 290])
def test_a_cut_in_the_middle_of_a_write_loses_no_move_that_was_shown(pico, moment_ms):
    pico.put(Pi().press("2 roll").files)
    shown = pico.run(Script().press("2 " * 9).tap("3").wait(moment_ms)).glass.picture()
    resumed = pico.run(Script().wait(700).look()).snapshots[0]
    before, after = Pi().press("2 roll", "2 " * 9, "3").snapshots[-2:]
    assert resumed in ([before, after] if shown == before else [after])


def test_it_stays_awake_for_usb_and_then_sleeps(pico):
    run = pico.run(Script().wait(9000).look().wait(11_000).look().wait(60_000).look())
    early, before, after = (asleep_us for _, asleep_us, _ in run.reports("look"))
    assert early == 0
    assert after - before > 0.98 * 60e6


def test_switched_off_it_is_dark_until_a_key_brings_the_game_back(pico):
    run = pico.run(Script().press("2 roll 4 # 7 roll").wait(60_000).look().press("5+ 6"))
    assert_same(run.snapshots[-3:], [bytes(1024), *Pi().press("2 roll 4 6").snapshots[-2:]])


def test_no_throw_waits_for_an_erase(pico):
    script = Script().press("3 roll", "4 3 2 1 " * 8)
    run = pico.run(script)
    erased_at = [time for time, _ in run.reports("erase")]
    assert len(erased_at) >= 2, "the directory was to fill up twice"
    for (_, began), (_, waited) in zip(script.taps, run.latencies(script), strict=True):
        assert not [time for time in erased_at if began < time < began + waited]
