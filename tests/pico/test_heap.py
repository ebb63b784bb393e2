"""Long games and many games, on the Unix port."""

import pytest

from tests.pico.games import QUICK_WIN, crowd_in_czech, finished_games, long_game, without_old_journals
from tests.pico.pi import Pi, assert_same, moves
from tests.pico.script import Script
from tests.pico.test_flash import fill

pytestmark = pytest.mark.system


@pytest.mark.parametrize("rules", ["classic", "two-dice"])
def test_eight_players_in_czech_with_coach_review_and_500_undos(board, rules):
    files, keys = crowd_in_czech(rules)
    board.put(files)
    run = board.run(Script().press(*keys))
    pi = Pi(files).press(*keys)
    assert moves(board.games())[-500:] == ["undo"] * 500
    assert board.games() == pi.files
    assert_same(run.snapshots, pi.snapshots)


def test_the_heap_does_not_grow_with_the_games_played(board):
    board.put(finished_games(1))
    fill(board, leaving=70)  # so that the code which makes room is loaded early
    script = Script()
    for _ in range(300):
        script.press("roll", "2 2 2 2 1 " * 2, QUICK_WIN, "next next").do("weigh", after=-1)
    heaps = board.run(script).values("heap")
    assert "game-000301.txt" in board.games()
    assert "game-000002.txt" not in board.games()
    assert min(heaps[-60:]) < min(heaps[80:140]) + 1024  # the least, as a stale pointer can hold garbage


def test_the_heap_does_not_grow_with_the_games_stored(board, tmp_path):
    heaps = []
    for count in (25, 325):
        twin = board.twin(tmp_path / str(count))
        twin.put(without_old_journals(finished_games(count), 5))
        heaps += twin.run(Script().press("roll 4").wait(5000).do("weigh")).values("heap")
    assert heaps[1] < heaps[0] + 1024


def test_a_game_of_5000_moves_resumes_and_is_played_to_its_review(board):
    files = long_game(5000)
    assert len(moves(files)) == 5000
    board.put(files)
    keys = "* * 5 B C A D # 3 2 9 9 roll 6 bank B"
    run = board.run(Script().press(keys).wait(60_000).look())
    pi = Pi(files).press(keys)
    assert pi.box.status()["phase"] == "won"
    assert board.games() == pi.files
    assert_same(run.frames, pi.frames)


def test_a_game_too_long_for_the_heap_is_left_as_it_is_and_the_box_plays_on(board):
    in_use = board.run(Script().press("2 # *").do("weigh")).values("heap")[0]
    files, board.errors_expected = long_game(15_000), True
    board.put(files)
    run = board.run(Script().press("2 roll 4 bank"), heap_kb=in_use // 1024 + 60)
    games = board.games()
    assert run.frames[0] != Pi(files).frame
    assert games["game-000001.txt"] == files["game-000001.txt"]
    assert moves(games, 2) == ["throw 1 4", "bank 1"]
