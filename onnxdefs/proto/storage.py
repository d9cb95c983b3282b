"""Writing a file so that a failure leaves the old one whole."""

from __future__ import annotations

import os
import stat
from contextlib import contextmanager, suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace the file at `path`, or the file it links to, in one step. Its permissions stay."""
    with _replacing(path) as stream:
        stream.write(content)


def copy_atomically(source: str, path: str) -> None:
    from shutil import copyfileobj

    with open(source, "rb") as original, _replacing(path) as stream:
        copyfileobj(original, stream)


@contextmanager
def _replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    target = os.path.realpath(path)
    existing = os.stat(path) if os.path.exists(path) else None
    if existing and not stat.S_ISREG(existing.st_mode):
        # A pipe or a device such as /dev/stdout cannot be replaced.
        with open(path, "wb") as stream:
            yield stream
        return
    draft = os.path.join(os.path.dirname(target), f".onnxdefs-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            yield stream
        if existing:
            os.chmod(draft, stat.S_IMODE(existing.st_mode))
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            os.unlink(draft)
