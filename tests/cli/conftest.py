import json
import shlex

import pytest

from pig_box.cli.main import main


@pytest.fixture
def data(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def run(data, capsys, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # slow, and not these tests' subject

    def run(command, *words):
        code = main([command, "--data", str(data), *words])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def do(run):
    """Runs commands that must succeed, and gives the last one's JSON if it printed any."""

    def do(*lines):
        for line in lines:
            code, out, err = run(*shlex.split(line))
            assert (code, err) == (0, ""), line
        return json.loads(out) if "--json" in line else out

    return do
