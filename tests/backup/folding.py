"""Has a data directory do what a full Pico does."""

from pig_box.host.directory import Directory
from pig_box.host.platform import host_writer


def fold(box):
    """Gives up every journal that it can, and folds the results into totals, ten at a time."""
    writer = host_writer(Directory(box.data))
    writer.catch_up()
    while writer.make_room("", lambda: False):
        assert writer.flush()
    return box
