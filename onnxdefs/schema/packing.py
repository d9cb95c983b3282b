"""A runtime's large tables. Their values stay JSON text, each until it is first read."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from typing import TypeVar

from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.schema.records import decoded, encoded

K = TypeVar("K")


def pack(table: Mapping[K, object], folder: str) -> Mapping[K, str]:
    """The files that the values name lie in `folder`, which the texts leave out."""
    in_folder = '"file":' + json.dumps(os.path.join(folder, "")).removesuffix('"')
    texts = {key: json.dumps(encoded(each), separators=(",", ":")) for key, each in table.items()}
    return FrozenDict({key: text.replace(in_folder, '"file":"') for key, text in texts.items()})


class Unpacking(Mapping[K, object]):
    """The table that was packed."""

    def __init__(self, texts: Mapping[K, str], folder: str) -> None:
        self._texts, self._folder = texts, folder
        self._read: dict[K, object] = {}

    def __getitem__(self, key: K) -> object:
        if key not in self._read:
            self._read.setdefault(key, decoded(json.loads(self._texts[key]), self._folder))
        return self._read[key]

    def __contains__(self, key: object) -> bool:
        return key in self._texts

    def __iter__(self) -> Iterator[K]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
