"""Plays seeded evenings, and prints what the box stored and what it showed of that.

Run in a checkout of commit e04b200, it made a sample: python record_format_2.py | xz > format-2-boxes.json.xz
"""

import json
import sys
from random import Random

SEEDS = range(100)
START = "# 6 2 1 0 roll * * # 6 3 2 roll * * # 8 0 2 roll 0 3 roll 0 4 roll 0 5 roll roll"


def _phrase(chance):
    digit = chance.choice
    weighted = (
        (12, "roll 6 6 bank"),
        (4, "roll 2 1 roll roll roll roll"),
        (3, f"# 9 {digit('1234')} roll"),
        (1, f"# 8 {' '.join(chance.sample('1234', chance.randint(1, 3)))} roll"),
        (1, f"# 5 roll {digit('234')}"),
        (1, "roll *"),
        (1.5, f"# 0 {digit('3334')} roll"),
        (0.7, f"# 6 4 {digit('123')} 2 roll"),
        (0.7, f"# 6 5 {digit('123')} roll"),
        (0.5, f"# 6 9 {digit('23')} {digit('12')} roll"),
        (0.4, f"# 0 5 {digit('1234')} * {digit('23678')} roll"),
    )
    return chance.choices([phrase for _, phrase in weighted], [weight for weight, _ in weighted])[0]


def _shown(table):
    keeper = table.wait(10_000).box.keeper
    return [table.status] + [
        {row.who: [row.games, row.wins, row.sips, row.shots, row.chugs] for row in keeper.standings(kind)}
        for kind in ("evening", "season")
    ]


def _box(chance):
    from tests.table import Table

    table = Table().press(START)
    for _ in range(chance.randint(10, 30)):
        table.press(_phrase(chance)).wait(10_000).restart()
    shown = [_shown(table)]
    files = {name: bytes(content).decode() for name, content in table.storage.files.items()}
    if table.status["phase"] != "playing":
        shown.append(_shown(table.press("roll 6 6 bank")))
    return {"files": files, "shown": shown}


if __name__ == "__main__":
    json.dump([_box(Random(seed)) for seed in SEEDS], sys.stdout)
