import random

import pytest

from tests.pico.pi import Pi, assert_same
from tests.pico.script import Script
from tests.table import random_keys

pytestmark = pytest.mark.system


@pytest.mark.parametrize("seed", range(12))
def test_every_frame_and_every_stored_byte_equals_the_pis(board, seed):
    chance, files = random.Random(seed), {}
    for _ in range(2):  # with the cable pulled in between
        keys = random_keys(chance, 300)
        run = board.run(Script().press(*keys))
        pi = Pi(files, run.values("random")).press(*keys)
        files = pi.files
        assert_same(run.snapshots, pi.snapshots)
        assert_same(run.frames, pi.frames)
        assert board.games() == files
