"""Who sat where and who won are told once, whatever is undone, set, deleted or put back."""

import errno
import json
import shutil

import pytest

from pig_box.core.table.reader import Reader
from pig_box.core.table.result import EVENING, SEASON
from pig_box.host.directory import Directory
from tests.people.pub import live_view
from tests.store.facts import entries_in
from tests.table import Table

W = "6 6 bank"


@pytest.fixture(autouse=True)
def four_people(do):
    do("set target=10 drinks=sip", "people add Ada Bob Cyril Dana")


@pytest.fixture
def seats(do):
    return lambda field="name": [player[field] for player in do("status --json")["players"]]


@pytest.fixture
def sober(do):
    return lambda: [each["name"] for each in do("people --json")["people"] if each["sober"]]


@pytest.fixture
def wins(run, data):
    """By name, once the box and `stats` are seen to agree."""

    def wins(period=EVENING):
        out = run("stats", "--json", "--evening" if period == EVENING else "--season", "last")[1]
        rows = [row for row in json.loads(out)["players"] if row["place"]]
        boxs = Table(Directory(data)).standings(period)
        assert sorted((row["games"], row["wins"]) for row in rows) == sorted(
            (row.games, row.wins) for row in boxs
        )
        return {row["name"]: row["wins"] for row in rows}

    return wins


def five_games(do):
    do(f"press # 8 1 2 roll {W}" + f" roll {W}" * 4)


def test_a_win_that_is_made_again_after_the_box_took_the_seat_has_one_winner(do, seats, wins):
    do(f"press # 8 1 2 3 roll 1 {W} * # 6 9 2 3 roll # 2")
    assert seats()[do("status --json")["winner"]] == "Box"
    assert wins() == {"Box (sly)": 1, "Ada": 0, "Bob": 0, "Cyril": 0}
    assert do("export --format json").count('"won": true') == 1


def test_set_reaches_a_game_whose_win_was_taken_back(do, wins):
    do(f"press # 8 1 2 roll {W} *", "set names=Bob,Ada", "press bank")
    assert wins() == {"Bob": 1, "Ada": 0}


def test_a_new_move_ends_the_redo_of_a_game(do, seats):
    do("press # 8 1 2 roll 2 bank # 8 3 4 roll 5 * * 3 bank 4 # 2")
    assert (seats(), seats("score"), do("status --json")["round"]) == (["Ada", "Bob"], [2, 3], 4)


def test_a_game_that_was_taken_back_is_redone_after_a_restart(do, seats):
    do("press # 8 1 2 roll 2 bank # 8 3 4 roll 5 * *", "press # 2", "press # 2")
    assert (seats(), do("status --json")["round"]) == (["Cyril", "Dana"], 5)


def test_comings_and_goings_are_taken_back_after_a_visit_to_setup(do, seats):
    do(f"press # 8 1 2 3 roll {W} # 9 2 roll # 9 4 roll # 5 roll * * * roll")
    assert seats() == ["Ada", "Bob", "Cyril"]


@pytest.mark.parametrize("name", ["settings.txt", "table.txt"])
def test_an_older_copy_of_a_file_gives_nobody_anothers_points(do, seats, data, name):
    do("press # 8 1 2 roll")
    copy = (data / name).read_bytes()
    do("press * # 8 3 4 roll 5 bank")
    (data / name).write_bytes(copy)
    assert (seats(), seats("score")) == (["Cyril", "Dana"], [5, 0])


def test_guests_keep_their_numbers_for_the_evening(do, seats, wins):
    do("set names=Ada", f"press 3 roll 1 1 {W} # 9 1 roll roll {W}")
    assert (seats(), wins()) == (["Player 2", "Player 3"], {"Player 3": 1, "Player 2": 1, "Ada": 0})
    do("press # 9 5 roll # 5 roll 3 roll")
    assert seats() == ["Player 3", "Player 4", "Player 5"]
    do(f"press {W} # 0 3 roll roll")
    assert seats() == ["Player 1", "Player 2", "Player 3"]


@pytest.mark.parametrize("rematch", ["roll", "", "#"])
def test_one_who_has_gone_home_keeps_their_sober_mark(do, sober, rematch):
    do("set sober=Cyril", "press # 8 1 2 3 roll # 9 3 roll" + (f" {W} {rematch}" if rematch != "#" else ""))
    do("set sober=Ada")
    assert sober() == ["Ada", "Cyril"]


def test_a_latecomer_is_marked_sober_on_the_won_screen(do, seats, sober, data):
    do(f"press # 8 1 2 roll {W} # 9 4 roll")
    assert "Dana" in Table(Directory(data)).press("# 6 5").text
    do("press # 6 5 3 roll", "press roll 1 1 1 # 4 4 roll 1 1 1")
    assert (sober(), seats(), seats("sips")) == (["Dana"], ["Ada", "Bob", "Dana", "Player 4"], [1, 2, 0, 1])


def test_a_sober_mark_moves_with_its_guest(do, seats, sober):
    do("set names=Ada sober=2", "press # 6 4 2 1 roll", "press roll 1 1")
    assert (seats(), seats("sips"), sober()) == (["Player 2", "Ada"], [0, 1], [])


@pytest.mark.parametrize("typing", ["press # 6 4 1 0 3 3 8 8 8 2 roll", "set names=Eva,Bob"])
@pytest.mark.parametrize("before", ["names=Ada,Bob sober=Ada", "names=,Bob sober=1"])
def test_a_newcomer_inherits_no_sober_mark(do, seats, sober, before, typing):
    do(f"set {before}", typing, "press roll 1")
    assert (seats(), seats("sips"), "Eva" in sober()) == (["Eva", "Bob"], [1, 0], False)


def test_one_who_was_sober_throughout_has_no_drink_of_the_seat_that_turns_out_to_be_theirs(do, seats):
    do("set sober=Cyril", f"press # 8 1 2 roll 1 1 # 6 4 1 3 roll # * {W}")
    assert (seats(), seats("sips")) == (["Cyril", "Bob"], [0, 2])
    do("press roll 2", "amend 1 names=Ada,Cyril")
    assert {row["name"]: row["sips"] for row in do("stats --json")["players"]}["Cyril"] == 0


@pytest.mark.parametrize("change", ["drinks=off", "sober=Bob"])
def test_the_panel_and_the_scoreboard_agree_on_who_drinks(do, data, change):
    do(f"press # 8 1 2 roll {W}")
    assert live_view(Reader(Directory(data))).orders
    assert "sip" in Table(Directory(data)).text.lower()
    do(f"set {change}")
    assert not live_view(Reader(Directory(data))).orders
    assert "sip" not in Table(Directory(data)).text.lower()


@pytest.mark.parametrize(
    "gone",
    [(1, 2, 3, 4, 5), (2, 4), *(pytest.param(gone, marks=pytest.mark.long) for gone in [(1, 2, 3), (5,)])],
)
@pytest.mark.parametrize("how", ["deleted", "emptied", "cut short", "another's"])
def test_results_outlive_their_journals(do, run, wins, data, gone, how):
    five_games(do)
    other = Table().press("3 roll 4").storage.files["game-000001.txt"]
    for number in gone:
        path = data / f"game-{number:06d}.txt"
        lines = path.read_bytes().splitlines(True)
        path.unlink()
        if how != "deleted":
            path.write_bytes({"emptied": b"", "cut short": b"".join(lines[:2]), "another's": other}[how])
    assert wins(SEASON) == {"Ada": 3, "Bob": 2}
    assert run("press", *f"# 8 1 2 roll {W}".split())[0] == 0
    assert wins(SEASON) == {"Ada": 4, "Bob": 2}


def test_league_and_records_stay_through_an_import_and_a_damaged_person(do, run, wins, data, tmp_path):
    do(f"press # 8 3 roll 1 {W}")
    five_games(do)
    do(f"backup {tmp_path / 'all.zip'}")
    for number in (1, 2, 3):
        (data / f"game-{number:06d}.txt").unlink()
    assert run("import", str(tmp_path / "all.zip"))[0] == 0
    (data / "people.txt").write_bytes((data / "people.txt").read_bytes().replace(b"Bob", b"Bxb"))
    assert "people.txt is damaged" in run("stats")[2]
    assert wins(SEASON) == {"Ada": 3, "Bob": 2}
    assert Table(Directory(data)).press("# 8 4 roll").wait(10).box.reader.league.record() == 2


def test_a_void_outlives_the_people_whose_loss_is_named(do, run, wins, data):
    five_games(do)
    do("void 1", "people rename Ada Eva")
    (data / "people.txt").unlink()
    for command in ("stats", "status", "history", "people"):
        assert "people.txt is missing" in run(command)[2]
    assert wins() == {"Ada": 2, "Bob": 2}


@pytest.mark.parametrize("change", [lambda path: path.unlink(), lambda path: path.write_bytes(b"\0" * 99)])
def test_lost_results_are_named_and_come_back_from_the_journals(do, run, wins, data, change):
    five_games(do)
    change(data / "results-000000.txt")
    assert "results-000000.txt is" in run("stats")[2]
    assert run("press")[0] == 0
    (data / "game-000001.txt").unlink()
    assert (wins(), run("stats")[2]) == ({"Ada": 3, "Bob": 2}, "")


@pytest.mark.parametrize("before", [0, 7], ids=["in the middle of a file", "at its end"])
@pytest.mark.parametrize("after", ["", f"roll {W}"])
def test_an_older_file_of_results_is_named_and_takes_no_win_away(do, run, wins, data, before, after):
    do(f"press # 8 3 4 roll {W}" + f" roll {W}" * before, "press # 8 1 2 roll 6")
    path = data / "results-000000.txt"
    copy = path.read_bytes()
    do(f"press 6 bank # 8 3 4 roll 2 {after and '6 6 bank ' + after}")
    right = wins()
    path.write_bytes(copy)
    assert "results-000000.txt is behind" in run("stats")[2]
    assert (wins(), right["Ada"]) == (right, 1)


def test_a_box_mends_an_older_file_of_results_even_where_the_win_was_anothers(do, run, wins, data):
    do(f"press # 8 1 2 roll {W}")
    copy = (data / "results-000000.txt").read_bytes()
    do(f"press * 1 {W} roll {W} roll 2")
    (data / "results-000000.txt").write_bytes(copy)
    table = Table(Directory(data)).press("# 0 1").wait(10)
    assert "Old results" in table.text
    (data / "game-000001.txt").unlink()
    assert (wins(), run("stats")[2]) == ({"Bob": 2, "Ada": 0}, "")


@pytest.mark.parametrize("keys", [f"{W} # 0 4 roll", f"{W} roll", "2"])
def test_the_loss_of_the_table_is_named_until_the_box_has_said_so(do, run, data, keys):
    do(f"press # 8 1 2 roll {keys}")
    before = do("status --json")
    (data / "table.txt").unlink()
    assert "table.txt is damaged or missing" in run("stats")[2]
    assert "Check seats and evening" in Table(Directory(data)).text
    assert do("status --json") == before


def test_the_box_says_once_that_the_game_on_the_table_is_gone(do, data):
    five_games(do)
    (data / "game-000005.txt").unlink()
    assert "The last game is missing" in Table(Directory(data)).text
    assert Table(Directory(data)).notices == []


def test_no_game_is_dated_in_the_future(do, run, monkeypatch):
    monkeypatch.setattr("pig_box.host.clock.today", lambda: "2026-03-27")
    do(f"press # 8 1 2 roll {W}", "amend 1 date=26.3.2026", "amend 1 date=27.3.2026")
    code, _, err = run("amend", "1", "date=28.3.2026")
    assert (code, "2026-03-28 has not come yet" in err) == (2, True)
    assert "2026-03-27" in do("history")


@pytest.mark.parametrize("fault", ["unreadable", "cp1250", "utf-16"])
def test_people_that_cannot_be_read_just_now_are_never_replaced(do, run, data, monkeypatch, fault):
    do("people rename Bob Čeněk", "set sober=Dana", "press # 8 1 2 roll")
    path, read = data / "people.txt", Directory.read
    whole, before = path.read_bytes(), do("people --json")

    def denied(directory, name, *span):
        if name == "people.txt":
            raise OSError(errno.EACCES, "Permission denied")
        return read(directory, name, *span)

    with monkeypatch.context() as patch:
        if fault == "unreadable":
            patch.setattr(Directory, "read", denied)
        else:
            path.write_bytes(whole.decode().encode(fault))
        found, cause = path.read_bytes(), "Permission denied" if fault == "unreadable" else "save it as UTF-8"
        code, _, err = run("press", *f"{W} roll 4".split())
        assert (code, cause in err, "damaged" in err) == (0, True, False)
        code, _, err = run("people", "add", "Eva")
        assert (code, cause in err, err.count("\n")) == (2, True, 1)
    assert [each.read_bytes() for each in data.glob("people*")] == [found]
    path.write_bytes(whole)
    assert (do("people --json"), do("status --json")["round"]) == (before, 4)


def test_set_is_saved_whole_or_not_at_all(do, run, data, monkeypatch, tmp_path):
    def story():
        return do("status --json"), do("people --json"), Reader(Directory(data)).settings.stored

    do("press # 8 1 2 roll")
    shutil.copytree(data, tmp_path / "before")
    words, before, sync = ["names=Eva,Bob", "sober=Eva", "target=50", "language=cs"], story(), Directory.sync
    outcomes = []
    for room in range(99):
        shutil.rmtree(data)
        shutil.copytree(tmp_path / "before", data)
        left = iter(range(room))

        def full(directory, name, left=left):
            if next(left, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")
            sync(directory, name)

        with monkeypatch.context() as patch:
            patch.setattr(Directory, "sync", full)
            code = run("set", *words)[0]
        outcomes.append((code, story()))
        if not code:
            break
    after = outcomes[-1][1]
    assert (after[0]["target"], after[0]["players"][0]["name"], len(outcomes) > 3) == (50, "Eva", True)
    assert all(found == (before if code else after) for code, found in outcomes)


def test_a_person_who_is_renamed_without_end_keeps_a_short_line(do, data):
    writer = Table(Directory(data)).box.writer
    person = writer.reader.people.called("Ada")
    for count in range(300):
        writer.club.rename(person, f"{count} " + "Ř" * 35)
    assert writer.flush()
    assert do("people --json")["people"][0]["name"].startswith("299 ")
    assert max(map(len, entries_in((data / "people.txt").read_bytes()))) < 300


def test_six_dice_have_a_target_of_their_own(do, run):
    do("set target=2000 rules=greed")
    assert (do("status --json")["target"], run("set", "target=100")[0]) == (2000, 2)
    do("set rules=pigs")
    assert do("status --json")["target"] == 10
