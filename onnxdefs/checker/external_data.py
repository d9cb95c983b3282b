"""External data: it is there, it is long enough, and it lies in the model's folder."""

from __future__ import annotations

import os

from onnxdefs.proto import TensorProto
from onnxdefs.proto.external import data_file
from onnxdefs.proto.files import FilePath
from onnxdefs.reporting.diagnostics import Problem, counted, quoted

_LFS_POINTER = b"version https://git-lfs"


class ExternalData:
    """The data files of one model. A file's own fault is reported once, for the first tensor in it."""

    def __init__(self, model_path: FilePath | None = None, opens_files: bool = True) -> None:
        self.model_path, self.opens_files = model_path, opens_files
        self._sizes: dict[str, int | None] = {}

    def problem(self, tensor: TensorProto, needed: int, is_full: bool) -> Problem | None:
        entries = {entry.key: entry.value for entry in tensor.external_data}
        if not (location := entries.get("location")):
            return Problem("external-data", "The tensor is external, but names no location.")
        numbers = {}
        for key in sorted(entries.keys() & {"offset", "length"}):
            if not (entries[key].isascii() and entries[key].isdigit() and len(entries[key]) < 20):
                message = f"The {key} of the external data is {quoted(entries[key])}, not a number of bytes."
                return Problem("external-data", message)
            numbers[key] = int(entries[key])
        offset, length = numbers.get("offset", 0), numbers.get("length", needed)
        if (length < needed or (is_full and length > needed)) and not tensor.HasField("segment"):
            message = f"The tensor takes {counted(needed, 'byte')}, but its external data has {length}."
            return Problem("external-data", message)
        # For a model in memory, a location that starts with "#" stands for data that is in memory too.
        if location[:1] == "#" and self.model_path is None and os.pardir not in location.split("/"):
            return None
        if location not in self._sizes and (problem := self._measure(location, is_full)):
            return problem
        if (size := self._sizes[location]) is not None and size < offset + length:
            self._sizes[location] = None
            message = (
                f"{quoted(location)} has {counted(size, 'byte')}, but the data ends at {offset + length}."
            )
            return Problem("external-data", message, self._pointer_hint(location))
        return None

    def _measure(self, location: str, is_full: bool) -> Problem | None:
        is_first, self._sizes[location] = not self._sizes, None
        try:
            path = data_file(self.model_path or os.devnull, location)
        except ValueError as error:
            return Problem("external-data", f"The location {quoted(location)} {error}.")
        if is_full and os.pardir in location.split("/"):
            return Problem("external-data", f'The location {quoted(location)} may not have ".." in it.')
        if not self.opens_files:
            return None
        if self.model_path is None:
            message = "The external data was not checked, since the model's folder is not known."
            return Problem("unchecked-data", message, "pass the model's path.") if is_first else None
        if not os.path.isfile(path):
            fault = "is not a file" if os.path.exists(path) else "is missing"
            hint = "it belongs in the model's folder, and must move with the model."
            return Problem("external-data", f"The external data {quoted(location)} {fault}.", hint)
        self._sizes[location] = os.path.getsize(path)
        return None

    def _pointer_hint(self, location: str) -> str | None:
        try:
            with open(data_file(self.model_path or "", location), "rb") as stream:
                is_pointer = stream.read(len(_LFS_POINTER)) == _LFS_POINTER
        except OSError:
            return None
        return "the file is a Git LFS pointer; fetch it with `git lfs pull`." if is_pointer else None
