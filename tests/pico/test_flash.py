"""Real littlefs on a block device in RAM: power cuts, a full device, and damage."""

import json
from unittest.mock import Mock

import pytest

from pig_box.cli.main import main
from pig_box.core.store.files import journal_name, number_of
from tests.pico.games import QUICK_WIN, finished_games, long_game, stored
from tests.pico.pi import Pi, assert_same, moves
from tests.pico.script import GAP_MS, Script
from tests.table import Table

pytestmark = pytest.mark.system


def fill(board, leaving):
    """Takes all but so many blocks with files of the builder's, by the board's own cautious count."""
    board.python(
        "with open('/large', 'wb') as file:\n"
        f" for _ in range(os.statvfs('/')[3] - {leaving} - 4): file.write(bytes(4088))\n"
        f"while os.statvfs('/')[3] > {leaving}:\n"
        " with open('/small' + str(os.statvfs('/')[3]), 'wb') as file: file.write(bytes(4000))"
    )


def fill_up(board):
    """Goes on until littlefs itself refuses."""
    fill(board, leaving=0)
    board.python(
        "try:\n"
        " for number in range(99):\n"
        "  with open('/last' + str(number), 'wb') as file: file.write(bytes(4000))\n"
        "except OSError as error: assert error.errno == 28\n"
        "else: assert False"
    )


def state(files):
    """All that a player can find out about the game on the table."""
    reader = Pi(files).box.reader
    match = reader.match
    return reader.phase, match and files[match.journal.name], reader.notices


def cut_at_every_write(board, tmp_path, keys):
    """Yields the games after each cut, having checked them and the next start."""
    files, keys = board.games(), keys.split()
    pi = Pi(files)
    states = [state(files)] + [state(pi.press(key).files) for key in keys]
    script = Script().wait(GAP_MS - 1).look().press(*keys)
    whole = board.twin(tmp_path / "whole").run(script)
    for moment in range(2 * (len(whole.reports("program")) + len(whole.reports("erase")))):
        victim = board.twin(tmp_path / "cut")
        run = victim.run(script, cut_at=moment)
        cut_time = max(run.reports("program") + run.reports("erase"))[0]
        pressed = int(cut_time // GAP_MS)
        shown = pressed and run.glass.picture() != whole.snapshots[pressed - 1]
        games = victim.games()
        assert state(games) in states[pressed if shown else max(pressed - 1, 0) : pressed + 1], moment
        after = victim.run(Script().press("roll 3"))
        expected = Pi(games).press("roll 3")
        assert_same(after.frames, expected.frames)
        assert state(victim.games()) == state(expected.files), moment
        yield games


def test_no_shown_move_is_lost_to_a_cut_at_any_program_or_erase(board, tmp_path):
    game = "2 roll 6 6 6 6 6 6 bank 5 1 6 6 6 6 6 * 6 bank 4 bank 6 6 6 6 6 6 bank roll 2"
    cuts = list(cut_at_every_write(board, tmp_path, game))
    assert len(cuts) > 100
    assert journal_name(2) in cuts[-1], "the game was to end in a rematch"


def test_a_cut_while_room_is_made_keeps_the_record(board, tmp_path):
    board.put(finished_games(6))
    board.put({"told-of-full-flash": b""}, "/")
    fill(board, leaving=13)
    cuts = list(cut_at_every_write(board, tmp_path, "roll 6"))
    assert journal_name(1) in cuts[0]
    assert journal_name(3) not in cuts[-1]
    assert all(Pi(games).box.reader.result(1).seats[0].turns == 1 for games in cuts)


def test_few_moves_cost_an_erase(board):
    board.put(long_game(100))
    run = board.run(Script().press("4 3 2 1 " * 100))
    assert 0 < len(run.reports("erase")) < 400 / 2.5


def test_what_is_pending_never_undoes_what_another_firmware_has_played_since(board):
    board.run(Script().press("2 roll 4 5"))
    assert "throw 1 5" in board.python("print(open('/pending-moves.txt').read())")
    since = Pi().press("2 roll 6 bank 3 3 3").files
    board.put(since)
    board.run(Script().press("2"))
    assert board.games() == Pi(since).press("2").files


def test_the_oldest_games_make_room_and_their_record_stays(board):
    files = finished_games(10)
    board.put(files)
    fill(board, leaving=20)
    keys = ("roll", "2 2 2 2 1 " * 3, QUICK_WIN) * 15
    run = board.run(Script().press(*keys))
    pi, games = Pi(files).press(*keys), board.games()
    told = [at for at, pair in enumerate(zip(run.snapshots, pi.snapshots)) if pair[0] != pair[1]]
    assert len(told) == 2, "it says once that the results stay, and how to keep the moves"
    notified = Pi(files).press(*" ".join(keys).split()[: told[0] + 1])
    notified.box.notify("old_moves_go")
    assert run.snapshots[told[0]] == notified.box.frame()
    assert games.items() < pi.files.items()
    journals = sorted(filter(number_of, games))
    assert journals == [journal_name(number) for number in range(26 - len(journals), 26)]
    assert [result.seats[0].turns for result in Pi(games).box.reader.results()] == [1] + [4] * 24
    again = board.run(Script().press(*keys[:9]))
    assert_same(again.snapshots, Pi(games).press(*keys[:9]).snapshots)
    assert 15 <= board.free_blocks() <= 17


def test_a_device_that_is_already_full_makes_room_and_plays_on(board):
    files = finished_games(30)
    board.put(files)
    fill_up(board)
    keys = "roll " + "4 1 " * 10  # a shorter journal would fit into its directory, and need no block
    assert_same(board.run(Script().press(keys)).snapshots[4:], Pi(files).press(keys).snapshots[4:])
    assert moves(board.games(), 31) == ["throw 1 4", "throw 1 1"] * 10
    assert journal_name(1) not in board.games()


def test_with_nothing_to_remove_play_goes_on_unsaved_and_no_game_is_touched(board):
    files = stored(Table().set(target=10).press("1 roll", "2 2 1 " * 4, QUICK_WIN, "roll", "2 2 1 " * 4))
    board.put(files)
    fill_up(board)
    keys = "4 5 1 " * 12  # the first few still fit into the pending file
    run = board.run(Script().press(keys).wait(20_000).look())
    pi, games = Pi(files), board.games()
    pi.storage.write = Mock(side_effect=OSError(28))  # so that the Pi cannot save either
    assert games[journal_name(1)] == files[journal_name(1)]
    assert games[journal_name(2)].startswith(files[journal_name(2)])
    assert_same(run.snapshots[-1:], [pi.press(keys).frame])
    assert pi.frame != Pi(files).press(keys).frame


def test_an_empty_file_is_no_game(board):
    board.put(stored(Table().press("2 roll 4")) | {journal_name(2): b""})
    board.run(Script().press("5"))
    assert moves(board.games()) == ["throw 1 4", "throw 1 5"]


@pytest.mark.parametrize("harm", [lambda text: text[:-4], lambda text: text[:-900] + b"#" + text[-899:]])
def test_a_torn_or_damaged_journal_is_mended_as_on_a_pi(board, harm):
    files = long_game(600)
    files[journal_name(1)] = harm(files[journal_name(1)])
    board.put(files)
    pi = Pi(files).press("5 6")
    assert board.run(Script().press("5 6")).frames == pi.frames
    assert board.games() == pi.files


def test_games_copied_off_a_pico_open_with_the_reports(board, tmp_path, capsys):
    board.put(finished_games(5))
    fill(board, leaving=12)
    board.run(Script().press("# 5 roll 2 roll 5 1", QUICK_WIN))
    games = board.games()
    assert journal_name(1) not in games
    for name, content in games.items():
        (tmp_path / name).write_bytes(content)

    def said(*words):
        assert not main([*words, "--data", str(tmp_path)])
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    assert "Player 2" in said("history")
    assert len(json.loads(said("review", "--json"))["players"]) == 2
    assert "Player 2" in said("export", "--format", "json")
    assert "classic" in said("stats")
