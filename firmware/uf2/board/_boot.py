"""Mounts the flash, as MicroPython's own _boot.py does. Only a flash with no file system is formatted."""

import rp2
import vfs

_ERASE = 6
_LOOKAHEAD = 48  # a bit for every block, so that one walk over the files finds all the free ones


class NewFlash:
    """A new Pico's flash is blank, and to erase it again would add 90 ms to its first start."""

    def __init__(self, flash: "rp2.Flash") -> None:
        self._flash = flash
        self.readblocks, self.writeblocks = flash.readblocks, flash.writeblocks

    def ioctl(self, request: int, block: int) -> object:
        if request == _ERASE:
            content = bytearray(4096)
            self.readblocks(block, content)
            if content == b"\xff" * 4096:
                return 0
        return self._flash.ioctl(request, block)


def mount() -> None:
    flash = rp2.Flash()
    try:
        vfs.mount(vfs.VfsLfs2(flash, progsize=256, lookahead=_LOOKAHEAD), "/")
    except OSError:
        vfs.VfsLfs2.mkfs(NewFlash(flash), progsize=256)
        vfs.mount(vfs.VfsLfs2(flash, progsize=256, lookahead=_LOOKAHEAD), "/")


mount()
