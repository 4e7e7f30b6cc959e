"""SIEGEKIT_NO_SKIPS=1 turns every skip into a failure."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = {
    "test_module.py": "pytest.importorskip('no_such_extra')",
    "test_body.py": "def test(): pytest.importorskip('no_such_extra')",
    "test_mark.py": "@pytest.mark.skip(reason='no_such_extra')\ndef test(): ...",
    "test_sound.py": "def test(): ...",
}


@pytest.mark.parametrize(
    ("setting", "status", "summary"),
    [("", 0, "1 passed, 3 skipped"), ("1", 1, "1 failed, 1 passed, 2 errors")],
)
def test_a_skip_says_why_and_can_be_forbidden(tmp_path, setting, status, summary):
    shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path)
    for name, text in TESTS.items():
        (tmp_path / name).write_text(f"import pytest\n{text}\n")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-rs", "--continue-on-collection-errors"],
        cwd=tmp_path,
        env={**os.environ, "SIEGEKIT_NO_SKIPS": setting},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, summary in done.stdout) == (status, True), done.stdout
    assert done.stdout.count("no_such_extra") >= 3
