"""Compiled results on disk, keyed by the content they came from.

The cache is only ever a shortcut: an entry that is damaged, stale or cannot be written is ignored.
"""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from typing import TypeVar

from onnxdefs.reporting.limits import MAX_YAML_BYTES
from onnxdefs.schema.layout import PACKAGE, STANDARD

T = TypeVar("T")

_COMPILER_PARTS = ("reporting", "values", "schema", "rules", "compiler")


def cache_folder() -> str:
    if chosen := os.environ.get("ONNXDEFS_CACHE"):
        return chosen
    from platformdirs import user_cache_dir

    return user_cache_dir("onnxdefs", appauthor=False)


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=16).hexdigest().encode()


def fingerprint(paths: Iterable[str], extra: bytes = b"") -> bytes:
    """A digest of the files' names and contents."""
    digests = [extra]
    for path in paths:
        digests.append(os.fsencode(path))
        with suppress(OSError), open(path, "rb") as stream:
            digests.append(_digest(stream.read(MAX_YAML_BYTES + 1)))
    return _digest(b"\0".join(digests))


@cache
def _compiler_fingerprint() -> bytes:
    paths = [os.path.join(STANDARD, f"{name}.schema.json") for name in ("operator", "domain", "runtime")]
    for part in _COMPILER_PARTS:
        paths.append(os.path.join(PACKAGE, part))
        for folder, _, names in os.walk(paths[-1]):
            paths += [os.path.join(folder, name) for name in names if name.endswith(".py")]
    return fingerprint(sorted(paths))


def cached(subject: str, sources: bytes, compute: Callable[[], T]) -> T:
    """The JSON data that `compute` gives. `subject` names the entry, and `sources` is its fingerprint."""
    path = os.path.join(cache_folder(), _digest(os.fsencode(f"{PACKAGE}\0{subject}")).decode())
    key = _compiler_fingerprint() + sources
    payload = _unsealed(path, key)
    if payload is None:
        payload = json.dumps(compute()).encode()
        with suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as stream:  # Whoever reads it meanwhile finds the seal broken.
                stream.write(_digest(key + payload) + b"\n" + payload)
    data: T = json.loads(payload)
    return data


def _unsealed(path: str, key: bytes) -> bytes | None:
    with suppress(OSError, ValueError), open(path, "rb") as stream:
        seal, _, payload = stream.read().partition(b"\n")
        if seal == _digest(key + payload):
            return payload
    return None
