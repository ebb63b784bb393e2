"""Runs on the board before a copy, and removes the old program. The games and the config stay.

So no stale module is left behind, and the new files fit however many games there are.
"""

import gc
import os

_DIRECTORY = 0x4000
_LEAST_HEAP = 320_000
_END_OF_OUTPUT = "\x04"  # mpremote takes what follows for an error, shows it, and stops

if gc.mem_free() + gc.mem_alloc() < _LEAST_HEAP:  # type: ignore[attr-defined]
    print(_END_OF_OUTPUT + "These files are for a Pico 2: this board has too little memory for them.")
    print("Give it pig-box-pico.uf2, as docs/pico.md describes. Nothing on it was changed.")
    raise SystemExit


def remove(path: str) -> None:
    if os.stat(path)[0] & _DIRECTORY:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)


if "firmware" in os.listdir("/"):
    remove("/firmware")
if "pig_box" in os.listdir("/"):
    for name in os.listdir("/pig_box"):
        if name != "config.txt":
            remove("/pig_box/" + name)
