"""Plays the evenings that made the sample of format 3: python -m tests.samples.record_format_3 DIR"""

import sys
from pathlib import Path

from tests.table import Table

WIN = "6 6 6 6 bank"


def played():
    table = Table(today=lambda: "2027-01-08").set(target=20, drinks="sip")
    club, people = table.box.writer.club, table.box.reader.people
    for name in ("Ada", "Bára", "Čeněk", "Dušan", "Eva", "Ev"):
        club.meet(name)
    club.mark(people.called("Čeněk"), sober=True)
    table.press(f"# 8 1 2 roll {WIN}", f"roll {WIN} " * 9, f"# 0 3 roll # 8 5 roll 1 {WIN}")
    table.press("# 8 1 2 3 roll 6 5 bank 4 1 hold:next # 3 2 5 roll # 3 1 next 9 roll")
    table.press("# 4 3 roll # 4 3 roll # 9 4 roll 3 * # 2 # 9 2 roll 6 6 bank")
    table.press("roll # 6 8 3 roll 1 2 bank 0 roll * roll 4 bank # 5 bank roll # 6 8 1 roll")
    table.press("# 0 4 roll # 8 6 bank roll 5 bank roll", "# 5 roll 3 # 6 1 6 roll # 6 8 2 roll roll roll")
    table.press("# 6 8 1 roll # 8 1 3 roll 1 5 roll 2 2 2 bank 0")
    writer = table.box.writer
    club.void(12, True)
    club.set_date(11, "2027-01-01")
    club.reseat(13, {2: people.called("Eva").holder})
    club.rename(people.called("Bára"), "Barbora")
    club.merge(people.called("Ev"), people.called("Eva"))
    writer.catch_up()
    later = {name: content for name, content in table.storage.files.items() if name >= "game-000010"}
    while "totals.txt" not in table.storage.files:
        assert writer.make_room()
    return {name: later[name] for name in later if name.startswith("game")} | table.storage.files


if __name__ == "__main__":
    for name, content in played().items():
        (Path(sys.argv[1]) / name).write_bytes(content)
