import os
import shutil

import pytest

from tests.table import Table


@pytest.fixture(scope="session", autouse=True)
def environment_of_a_user(tmp_path_factory):
    """Commands run buffered and from bytecode, as people's do, and keep no cache in the home directory."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONUNBUFFERED", raising=False)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        yield


@pytest.fixture(scope="session")
def program():
    """Finds a system program. A missing one skips the test on a desk, and fails it in CI."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find


@pytest.fixture
def table():
    """A new box, to be played by key."""
    return Table()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """System tests share their builds and machines, so they run in one process."""
    wants_system = "system" in config.option.markexpr.replace("not system", "") or not config.option.markexpr
    return 0 if wants_system or config.option.capture == "no" else min(os.cpu_count() or 1, 4)
