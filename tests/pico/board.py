"""The .mpy files on MicroPython's Unix port, with real littlefs and a simulated chip.

It is far quicker than the emulated Pico, so it does the bulk: long games, and a cut at every write.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.pico.script import Run

HEAP_KB = 900  # twice a Pico 2's, as the Unix port's pointers are twice as wide
BLOCK = 4096
FLASH_BLOCKS = 352  # a Pico's 1,408 kB
_MOUNT_ROM = """
import ffi, sys, uctypes, vfs
with open("{0}", "rb") as file:
    rom = uctypes.bytearray_at(ffi.open("libc.so.6").func("p", "malloc", "L")({1}), {1})
    file.readinto(rom)
vfs.mount(vfs.VfsRom(rom), "/rom")
sys.path[:] = ["/rom"]
"""


class Board:
    def __init__(self, micropython, chip, directory, blocks=FLASH_BLOCKS):
        """`chip` is what `compile_chip` made."""
        self.micropython, self.chip, self.directory = micropython, chip, directory
        directory.mkdir(parents=True, exist_ok=True)
        self.errors_expected = False
        self.image = directory / "flash.bin"
        self.image.write_bytes(b"\xff" * blocks * BLOCK)

    def twin(self, directory):
        board = Board(self.micropython, self.chip, directory, 0)
        shutil.copy(self.image, board.image)
        return board

    def install(self, out):
        self.python(f"execfile('/host{out}/prepare.py')")
        self.python("\n".join(f"copy('/host{out}/{n}', '/{n}')" for n in ("firmware", "pig_box", "main.py")))
        return self

    def put(self, files, place="/games"):
        with tempfile.TemporaryDirectory() as scratch:
            for name, content in files.items():
                Path(scratch, name).write_bytes(content)
            self.python(f"copy('/host{scratch}', '{place.rstrip('/')}')")

    def games(self, out=None):
        """`out` lends the program to a flash that has none."""
        with tempfile.TemporaryDirectory() as scratch:
            self.python(f"copy_games('/host{scratch}', '{f'/host{out}' if out else ''}')")
            return {path.name: path.read_bytes() for path in Path(scratch).iterdir()}

    def log(self):
        return self.python("if 'errors.txt' in os.listdir('/'): print(open('/errors.txt').read(), end='')")

    def free_blocks(self):
        return int(self.python("print(os.statvfs('/')[3])"))

    def python(self, code):
        """Runs code as the builder would at the REPL."""
        return self._micropython(8192, f"from carry import *\nmount('{self.image}')\n{code}")

    def run(self, script, driver="ssd1306", first_tick=0, cut_at=-1, heap_kb=HEAP_KB):
        path = self.directory / "script.txt"
        path.write_text(script.text())
        code = f"from power_on import boot\nboot('{self.image}', '{path}', {first_tick}, {cut_at})"
        run = Run(self._micropython(heap_kb, code), driver)
        assert not run.faults, run.faults
        assert self.errors_expected or not (log := self.log() + run.console), log
        return run

    def command(self, code, *options):
        return [
            self.micropython,
            *options,
            "-c",
            _MOUNT_ROM.format(self.chip, self.chip.stat().st_size) + code,
        ]

    def _micropython(self, heap_kb, code):
        command = self.command(code, "-X", f"heapsize={heap_kb}K")
        result = subprocess.run(command, capture_output=True, text=True, timeout=900)
        assert result.returncode == 0, result.stdout[-2000:] + result.stderr
        return result.stdout


def compile_chip(directory):
    """Makes a ROM of chip/. From there its code takes no heap, just as a Pico's own `machine` takes none."""
    import mpy_cross
    from mpremote.romfs import VfsRomWriter

    directory.mkdir(exist_ok=True)
    rom = VfsRomWriter()
    for source in (Path(__file__).parent / "chip").glob("*.py"):
        target = directory / (source.stem + ".mpy")
        assert mpy_cross.run("-s", source.stem, "-o", str(target), str(source)).wait() == 0
        rom.mkfile(target.name, target.read_bytes())
    (directory / "rom.bin").write_bytes(rom.finalise())
    return directory / "rom.bin"
