"""Writing a file so that it is either replaced whole or left alone."""

import os
import shutil
from pathlib import Path


def is_read_only(path: Path) -> bool:
    """Whether `path` is a file that we may not write, or that nobody is meant to."""
    return os.path.isfile(path) and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside `path`, flush to disk, then rename. A link is followed and permissions are kept."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError("it is not a regular file")
    if is_read_only(target):  # A rename asks only for the folder's permission.
        raise PermissionError("it is read-only")
    scratch = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            if target.exists():
                shutil.copymode(target, scratch)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(scratch, target)
    finally:
        scratch.unlink(missing_ok=True)
