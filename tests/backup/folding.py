"""Has a data directory do what a full Pico does."""

from unittest.mock import patch

from pig_box.host.directory import Directory
from pig_box.host.platform import host_writer


def fold(box):
    """Folds its ten oldest results into totals, if it can, and gives up their journals."""
    writer = host_writer(Directory(box.data))
    writer.catch_up()
    totals = writer.reader.archive.totals()
    before = totals.folded
    with patch("pig_box.core.table.room.MOST_RESULTS", 0):
        while totals.folded == before and writer.make_room():
            assert writer.flush()
    return box
