"""Writing a file so that a failure leaves the old one whole."""

from __future__ import annotations

import os
import stat
from contextlib import suppress


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace the file at `path`, or the file it links to, in one step. Its permissions stay."""
    target = os.path.realpath(path)
    existing = os.stat(path) if os.path.exists(path) else None
    if existing and not stat.S_ISREG(existing.st_mode):
        # A pipe or a device such as /dev/stdout cannot be replaced.
        with open(path, "wb") as stream:
            stream.write(content)
        return
    draft = os.path.join(os.path.dirname(target), f".onnxdefs-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            stream.write(content)
        if existing:
            os.chmod(draft, stat.S_IMODE(existing.st_mode))
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            os.unlink(draft)
