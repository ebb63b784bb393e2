"""`pig-box firmware`, as a builder meets it."""

import ast
import os
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from pig_box.cli import firmware
from pig_box.cli.main import main
from pig_box.pico.config import CONFIG
from pig_box.pico.modules import modules
from tests.pico.board import Board
from tests.pico.pi import moves
from tests.pico.script import Script

ROOT = Path(__file__).parents[2]


def files_of(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.fixture
def quickly(monkeypatch, out):
    """Compiles once only."""
    program = {name.as_posix(): content for name, content in files_of(out).items()}
    monkeypatch.setattr(firmware, "program", lambda: program)


def refusal(capsys, *arguments):
    assert main(["firmware", *map(str, arguments)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    return printed.err


def test_the_board_compiles_nothing_but_main(out):
    assert {path.name for path in out.rglob("*.py")} == {"main.py", "prepare.py"}
    assert {path.read_bytes()[:2] for path in out.rglob("*.mpy")} == {b"M\x06"}


def test_a_second_run_replaces_its_own_files_and_keeps_others(quickly, out, tmp_path, capsys):
    place = tmp_path / "my pico"
    (tmp_path / "config.toml").write_text("piezo = 14")
    assert not main(["firmware", "--out", str(place), "--config", str(tmp_path / "config.toml")])
    assert (place / CONFIG).exists()
    (place / "pig_box/core/stale.mpy").write_bytes(b"M")
    (place / "notes.txt").write_bytes(b"mine")
    assert not main(["firmware", "--out", str(place)])
    assert files_of(place) == files_of(out) | {Path("notes.txt"): b"mine"}
    words = shlex.split(capsys.readouterr().out.splitlines()[-1])
    assert words[:3] == [sys.executable, "-m", "mpremote"]
    assert str(place / "main.py") in words


@pytest.mark.parametrize("name", ["main.py", "firmware/blink.py", "pig_box/core/box.py"])
def test_a_file_of_the_builders_is_never_overwritten(quickly, tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    assert "is in the way" in refusal(capsys, "--out", tmp_path)
    assert files_of(tmp_path) == {Path(name): b"mine"}


@pytest.mark.parametrize("place", ["file", "file/below"])
def test_a_file_is_no_place_to_write(quickly, tmp_path, capsys, place):
    (tmp_path / "file").touch()
    assert "not a directory" in refusal(capsys, "--out", tmp_path / place)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[pins]\nroll = 25", "line 2: roll cannot be `25`: a Pico has GP"),
        ("[pins]\nroll = 0", "I2C"),
        ("regulars = [" + ",".join(f'"{n}{"ž" * 30}"' for n in range(40)) + "]", "list fewer"),
        (None, "cannot read"),
    ],
    ids=["no such pin", "the panel's pin", "a crowd of regulars", "no file"],
)
def test_a_bad_config_is_refused_before_anything_is_written(tmp_path, capsys, text, complaint):
    if text:
        (tmp_path / "config.toml").write_text(text, encoding="utf-8")
    assert complaint in refusal(capsys, "--out", tmp_path / "out", "--config", tmp_path / "config.toml")
    assert not (tmp_path / "out").exists()


def test_a_missing_compiler_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert " '.[firmware]'" in refusal(capsys, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.system
def test_the_wheel_writes_the_same_files(program, out, tmp_path):
    subprocess.run([program("uv"), "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    code = "import pig_box.cli.main as m; print(m.__file__); m.main(['firmware', '--out', '../out'])"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path / "site", capture_output=True, text=True
    )
    assert result.stdout.startswith(str(tmp_path / "site"))
    assert files_of(tmp_path / "out") == files_of(out)


@pytest.mark.system
def test_the_printed_command_installs_and_upgrades_through_the_real_mpremote(fresh_board, out, tmp_path):
    board = Board(fresh_board.micropython, fresh_board.chip, tmp_path)
    for keys in ("2 roll 4", "5"):
        mpremote(board, shlex.split(firmware.copy_command(out))[3:])
        board.run(Script().press(keys))
    assert moves(board.games()) == ["throw 1 4", "throw 1 5"]


@pytest.mark.system
def test_an_upgrade_keeps_the_boards_config(board, out):
    board.put({"config.txt": b"the builder's"}, "/pig_box")
    assert board.install(out).python(f"print(open('/{CONFIG}').read())") == "the builder's\n"


@pytest.mark.system
def test_a_board_with_too_little_memory_keeps_its_program_and_is_sent_to_the_uf2(board, out):
    said = mpremote(board, shlex.split(firmware.copy_command(out))[3:], heap="230K", exit_code=1)
    assert "pig-box-pico.uf2" in said
    assert "Traceback" not in said
    assert "recovery.mpy" in board.python("print(os.listdir('/firmware'))")


@pytest.mark.system
def test_what_it_advises_and_prints_works_after_uv_tool_install(program, tmp_path):
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | places

    def run(*words):
        return subprocess.run(words, cwd=ROOT, env=env, capture_output=True, text=True)

    assert run(program("uv"), "tool", "install", "--python", sys.executable, ".").returncode == 0
    command = (tmp_path / "bin/pig-box", "firmware", "--out", tmp_path / "out")
    assert run(*shlex.split(run(*command).stderr.partition(" run ")[2])).returncode == 0
    assert "mpremote" in run(*shlex.split(run(*command).stdout.splitlines()[-1])[:3], "version").stdout


def mpremote(board, words, heap="8M", exit_code=0):
    """Talks to MicroPython's REPL on a pair of terminals. That one cannot reset, so resets are left out."""
    import pty
    import tty

    ours, theirs = pty.openpty()
    tty.setraw(theirs)
    code = f"import carry, sys\ncarry.mount('{board.image}')\nsys.path[:] = ['']"
    with subprocess.Popen(
        board.command(code, "-X", f"heapsize={heap}", "-i"), stdin=ours, stdout=ours, stderr=ours
    ) as repl:
        try:
            words = words[:-2] if words[-1] == "reset" else words
            command = [sys.executable, "-m", "mpremote", "connect", os.ttyname(theirs), "resume", *words]
            result = subprocess.run(command, capture_output=True, text=True, timeout=600)
        finally:
            repl.kill()
            os.close(ours)
            os.close(theirs)
    assert result.returncode == exit_code, result.stdout[-500:] + result.stderr
    return result.stdout + result.stderr


def test_no_module_needs_the_floats_that_the_uf2_lacks():
    for name, path in modules():
        for node in ast.walk(ast.parse(path.read_bytes())):
            assert not isinstance(node, ast.Div), name
            assert not (isinstance(node, ast.Constant) and isinstance(node.value, float)), (name, node.lineno)
