import shlex
import shutil

import pytest

from pig_box.cli.main import main
from tests.command import Questions

WIN = "2 roll 6 6 bank"  # for the first seat, at a target of 10


class Box(Questions):
    """Runs `pig-box` on one data directory, and returns what it printed."""

    def __init__(self, data, capture):
        self.data = data
        self.errors = ""
        self._capture = capture

    def __call__(self, line, code=0):
        name, *rest = shlex.split(line)
        found = main([name, "--data", str(self.data), *rest])
        output, self.errors = self._capture.readouterr()
        assert code in (found, None), self.errors
        return output

    def refused(self, line, code=2):
        """The one line that says why."""
        before = self.files()
        assert self(line, code) == ""
        assert (self.errors.count("\n"), self.files()) == (1, before)
        return self.errors

    def take_back(self, said):
        """Runs the command that another has printed for that."""
        self.follow(said, "To take that back")

    def follow(self, said, words):
        """Runs the command after these words, which has to name this box itself."""
        command = said.partition(f"{words}: pig-box ")[2].splitlines()[0]
        assert shlex.split(command)[-2:] == ["--data", str(self.data)]
        self(command)

    def play(self, settings, keys=WIN):
        """Starts a new game with these settings, whatever the box was showing."""
        if self.json("status --json")["phase"] != "setup":
            self("press # 5 roll")
        self(f"set target=10 {settings}")
        self(f"press {keys}")
        return self

    def story(self):
        """All that a user can ask the box."""
        return [self(line) for line in ("export --format json", "stats --json", "status --json", "people")]

    def beside(self, name):
        """Another box."""
        return Box(self.data.with_name(name), self._capture)

    def copy(self, name):
        shutil.copytree(self.data, self.data.with_name(name))
        return self.beside(name)

    def files(self):
        return {path.name: path.read_bytes() for path in self.data.glob("*.txt") if path.name != "writer.txt"}


@pytest.fixture
def on(monkeypatch):
    """Sets the boxes' date. Until then they have no clock."""

    def set_date(date):
        monkeypatch.setattr("pig_box.host.platform.today", lambda: date)
        monkeypatch.setattr("pig_box.host.clock.today", lambda: date)

    set_date(None)
    return set_date


@pytest.fixture
def pig_box(tmp_path, capsys, on, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # slow, and not these tests' subject
    return Box(tmp_path / "this box", capsys)


@pytest.fixture
def here(pig_box):
    return pig_box.play("names=Ada,Bob drinks=sip")


@pytest.fixture
def there(pig_box):
    return pig_box.beside("there").play("names=Cyril,Ada drinks=sip")
