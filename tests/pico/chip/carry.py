"""Carries files to and from a board's flash, as mpremote would."""

import os
import sys

import nor
import vfs


def copy(source, target):
    if os.stat(source)[0] & 0x4000:
        try:
            os.mkdir(target)
        except OSError:
            pass
        for name in sorted(os.listdir(source)):
            copy(source + "/" + name, target + "/" + name)
    else:
        with open(source, "rb") as old, open(target, "wb") as new:
            new.write(old.read())


def copy_games(target, program):
    """As the box sees them, so with what is still pending. It changes nothing on the board."""
    sys.path.append(program)
    from firmware.flash import Games
    from firmware.pending import Pending

    games = Pending(Games(lambda: None))
    for name in games.names():
        with open(target + "/" + name, "wb") as file:
            file.write(games.read(name, 0, games.size(name)))


def mount(image):
    """The board becomes the root, and this computer /host."""
    board = nor.Flash(image).file_system()
    host = vfs.VfsPosix("/")
    vfs.umount("/")
    vfs.mount(board, "/")
    vfs.mount(host, "/host")
