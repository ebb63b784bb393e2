import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import pig_box
from tests.samples import FORMAT_1, FORMAT_2, FORMAT_3, sample_files
from tests.store.test_fuzz import damage


@pytest.mark.system
def test_micropython_recovers_from_damage_to_the_same_bytes_as_cpython(program, tmp_path):
    random, cases = Random(0), []
    for _ in range(300):
        files = sample_files(random.choice([FORMAT_1, FORMAT_2, FORMAT_3]))
        last = max(name for name in files if name.startswith("game"))
        name = random.choice([last] * 3 + [name for name in files if not name.startswith("game")])
        files[name] = random.choice(
            [damage(files[name], random)] * 3 + [files[name][: -random.randrange(99)]]
        )
        cases.append(json.dumps({name: content.hex() for name, content in files.items()}))
    (tmp_path / "cases").write_text("\n".join(cases))
    script = [Path(__file__).with_name("recover.py"), Path(pig_box.__file__).parent, tmp_path / "cases"]
    ours, theirs = (
        subprocess.run([python, *script], stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
        for python in (sys.executable, program("micropython"))
    )
    assert theirs == ours
    for outcome in (
        "[]",
        "['game_damaged']",
        "['game_unreadable']",
        "['settings_damaged']",
        "['people_damaged']",
        "['table_lost']",
        "['results_damaged']",
    ):
        assert any(line.startswith(f"True {outcome}") for line in theirs)
