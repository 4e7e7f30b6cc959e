"""Adds the native build, if SIEGEKIT_NATIVE asks for it. Everything else is in pyproject.toml."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

# The lowering imports the package, and is fitted to one release of mypyc.
NEEDED_TO_COMPILE = ["mypy>=2.5,<2.6", "attrs>=24.1", "cattrs>=24.1", "numpy>=1.26"]


class Fresh(build):
    """Starts from nothing, or files from an earlier build would be packed too.

    It compiles first, so that a missing compiler is the first thing said.
    """

    sub_commands = sorted(build.sub_commands, key=lambda command: command[0] != "build_ext")

    def run(self) -> None:
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


class Compile(build_ext):
    """Hands over to native/build.py."""

    def run(self) -> None:
        if self.editable_mode:
            sys.exit(
                "siegekit's native build cannot be editable. Leave out -e, or leave SIEGEKIT_NATIVE unset."
            )
        out = Path(self.build_lib).resolve()
        if status := subprocess.run([sys.executable, "-m", "native.build", out], check=False).returncode:
            sys.exit(status)


class Native(Distribution):
    """Has extensions, though which ones is known only once they are built."""

    def has_ext_modules(self) -> bool:
        return True


if os.environ.get("SIEGEKIT_NATIVE", "").strip().casefold() in ("", "0", "false", "no"):
    setup(cmdclass={"build": Fresh})
else:
    setup(cmdclass={"build": Fresh, "build_ext": Compile}, distclass=Native, setup_requires=NEEDED_TO_COMPILE)
