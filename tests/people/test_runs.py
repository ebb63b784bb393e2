import random

import pytest

from pig_box.core.table.runs import Runs


@pytest.mark.parametrize("seed", range(5))
def test_runs_hold_what_a_list_would(seed):
    chance, runs, plain = random.Random(seed), Runs(), [500]
    runs.append(500)
    for _ in range(200):
        step = chance.choice((1, 1, 1, 2, 0, -1, -7))
        if chance.random() < 0.7:
            plain.append(plain[-1] - step)
            runs.append(plain[-1])
        else:
            plain.insert(0, plain[0] + step)
            runs.prepend(plain[0])
        start = chance.randrange(-1, len(plain) + 2)
        assert runs.between(start, start + 11) == plain[max(start, 0) : start + 11]
    assert runs.between(0, runs.length) == plain
