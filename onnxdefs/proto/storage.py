"""Writing a file so that a failure leaves the old one whole, and no other file changes."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

# Where the links lie that stand for a process's open files, such as /dev/stdout and /dev/fd/3.
_DESCRIPTOR_FOLDERS = ("/proc/", "/dev/fd/")


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    with replacing(path) as stream:
        stream.write(content)


def is_stream(path: str | os.PathLike[str]) -> bool:
    """Whether the path is a pipe, a device or an open file, which takes bytes but cannot be replaced."""
    if not os.path.exists(path) or os.path.isdir(path):
        return False
    if not os.path.isfile(path):
        return True
    folder, name = os.path.split(path)
    folder = os.path.realpath(folder)
    if (folder + "/").startswith(_DESCRIPTOR_FOLDERS):
        return True
    return os.path.islink(path) and is_stream(os.path.join(folder, os.readlink(os.path.join(folder, name))))


def check_target(path: str | os.PathLike[str]) -> None:
    """Raise OSError unless a file may be written at `path`."""
    name = os.fspath(path)
    if os.path.isdir(name) or not os.path.basename(name):
        raise IsADirectoryError(errno.EISDIR, "This names a folder; give the name of a file", name)
    if not os.path.isdir(os.path.dirname(name) or os.curdir):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.path.dirname(name))
    mode = _permissions(name)
    if mode is not None and not (mode & 0o222 and os.access(name, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only; remove it, or choose another", name)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A stream that replaces the file in one step at the end, and keeps its permissions.

    A symbolic link is itself replaced. The file behind it may be shared, as in a download cache.
    """
    check_target(path)
    if is_stream(path):
        with open(path, "ab") as stream:
            yield stream
        return
    draft = os.path.join(os.path.dirname(path), f".onnxdefs-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            yield stream
        if (mode := _permissions(path)) is not None:
            os.chmod(draft, mode)
        os.replace(draft, path)
    except OSError as error:
        if error.filename not in (None, draft):
            raise
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _permissions(path: str | os.PathLike[str]) -> int | None:
    """Those of a regular file that is no link."""
    is_plain = os.path.isfile(path) and not os.path.islink(path)
    return stat.S_IMODE(os.stat(path).st_mode) if is_plain else None
