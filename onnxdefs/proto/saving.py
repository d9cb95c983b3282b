"""Writing model files, with their weights streamed and their external data kept valid."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import cache
from itertools import count
from typing import BinaryIO

from google.protobuf.message import EncodeError

from onnxdefs.proto.external import data_file, is_within, locations_in, tensors_of
from onnxdefs.proto.files import (
    JSON_SUFFIXES,
    MAX_MESSAGE_BYTES,
    TEXT_SUFFIXES,
    FilePath,
    Message,
    ModelError,
    copy_of,
    expect,
)
from onnxdefs.proto.messages import ModelProto, TensorProto
from onnxdefs.proto.payloads import chunks_of, with_data, with_payloads
from onnxdefs.proto.skimming import skim
from onnxdefs.proto.storage import check_target, is_stream, replacing
from onnxdefs.proto.tensors import DATA_FIELDS, raw_bytes
from onnxdefs.reporting.diagnostics import quoted

_FOREIGN_SUFFIXES = {
    ".onnxtxt": "ONNX's text syntax",
    ".onnxtext": "ONNX's text syntax",
    ".ort": "onnxruntime's own format",
    ".safetensors": "the safetensors format",
    ".gz": "a gzip archive",
    ".zip": "a zip archive",
}
# A runtime can map data that starts on a page. For a small tensor the padding is not worth it.
_ALIGNMENT, _ALIGNED_FROM = 1 << 16, 1 << 20


def save(
    model: Message,
    path: FilePath,
    *,
    save_as_external_data: bool = False,
    location: str | None = None,
    size_threshold: int = 1024,
) -> None:
    """Write a model, in the form that the suffix names. A failure leaves the old file whole.

    With `save_as_external_data`, each tensor with `size_threshold` bytes or more goes to the
    file `location` in the model's folder, by default the model's name with ".data" added. The model in
    memory stays as it is. Raises ModelError, or OSError.
    """
    proto = expect(model, ModelProto)
    check_output(path)
    if not save_as_external_data:
        with replacing(path) as stream:
            stream.writelines(serialized(proto, path))
        return
    location = location or f"{os.path.basename(path)}.data"
    proto, data = copy_of(proto), _free_data_file(proto, path, location)
    with replacing(path) as stream, ExitStack() as later:
        opened = cache(lambda: later.enter_context(replacing(data)))
        for tensor in tensors_of(proto):
            if len(content := raw_bytes(with_data(tensor))) >= max(size_threshold, 1):
                _move_out(tensor, content, opened(), location)
        stream.writelines(serialized(proto, path))
        stream.flush()  # A full disk must show before the old data is replaced.


def check_output(path: FilePath) -> None:
    """Raise ModelError or OSError unless a model can be written under this name."""
    check_target(path)
    if form := _FOREIGN_SUFFIXES.get(os.path.splitext(path)[1].lower()):
        cause = (
            f"this suffix stands for {form}, which onnxdefs does not write; use .onnx, .json or .textproto"
        )
        raise ModelError(cause, path)


def serialized(model: ModelProto, path: FilePath = "") -> Iterator[bytes]:
    """The content of a file of this name, with the weights that were left in theirs. Raises ModelError."""
    try:
        pieces = with_payloads(model.SerializeToString())
    except EncodeError:
        pieces = None
    if pieces is None or sum(map(len, pieces)) > MAX_MESSAGE_BYTES:
        cause = "the model would be above protobuf's limit of 2 GiB; keep its weights as external data"
        raise ModelError(cause, path or None)
    name = os.fspath(path).lower()
    if not name.endswith(JSON_SUFFIXES + TEXT_SUFFIXES):
        return chunks_of(pieces)
    from google.protobuf.json_format import MessageToJson
    from google.protobuf.text_format import MessageToString

    whole = type(model).FromString(b"".join(chunks_of(pieces)))
    is_json = name.endswith(JSON_SUFFIXES)
    text = MessageToJson(whole, preserving_proto_field_name=True) if is_json else MessageToString(whole)
    return iter([text.encode()])


def save_derived(model: ModelProto, source: FilePath, target: FilePath) -> list[str]:
    """Save a model that was read from `source`, with a copy of any external data that is not in reach.

    Gives the paths of the copies. No file but `target` is ever replaced. Raises ModelError, or OSError.
    """
    check_output(target)
    entries = locations_in(model)
    files = {location: _source_file(source, location) for location in dict.fromkeys(e.value for e in entries)}
    if os.path.realpath(target) in files.values():
        raise ModelError("this file holds the model's weights; choose another output", target)
    if is_stream(target):
        if os.path.realpath(target) != os.devnull:
            refuse_external_data(model, source)
        files = {}
    copies = _plan_copies(
        {each: path for each, path in files.items() if not _reaches(target, each, path)}, source, target
    )
    for entry in entries:
        if entry.value in copies:
            entry.value = os.path.basename(copies[entry.value])
    with ExitStack() as undo:
        with replacing(target) as stream:
            stream.writelines(serialized(model, target))
            for location, copy in copies.items():
                if not os.path.exists(copy):
                    _copy(files[location], copy)
                    undo.callback(os.unlink, copy)
        undo.pop_all()
    return list(copies.values())


def refuse_external_data(model: ModelProto, source: FilePath) -> None:
    if locations_in(model):
        raise ModelError("its external data cannot go into a stream; write the model to a file", source)


def _source_file(source: FilePath, location: str) -> str:
    try:
        return data_file(source, location)
    except ValueError as error:
        raise ModelError(f"its external data {quoted(location)} {error}", source) from None


def _reaches(target: FilePath, location: str, path: str) -> bool:
    """Whether a plain file at `target` finds this data. Only a linked model may follow a link outside."""
    folder = os.path.realpath(os.path.dirname(target))
    is_same = os.path.realpath(os.path.join(folder, location)) == path
    return is_same and is_within(path, folder)


def _plan_copies(files: Mapping[str, str], source: FilePath, target: FilePath) -> dict[str, str]:
    """For each location, a path beside `target` that is free, or holds the same bytes already."""
    from filecmp import cmp

    folder, taken, copies = os.path.dirname(target), {os.path.basename(target)}, {}
    for location, path in files.items():
        if not os.path.isfile(path):
            raise ModelError(f"its external data {quoted(location)} is missing", source)
        stem, suffix = os.path.splitext(os.path.basename(location))
        for name in (f"{stem}.{number}{suffix}" if number else stem + suffix for number in count()):
            copy = os.path.join(folder, name)
            is_usable = name not in taken and not os.path.islink(copy)
            if is_usable and (not os.path.exists(copy) or cmp(path, copy, shallow=False)):
                break
        taken.add(name)
        copies[location] = copy
    return copies


def _copy(source: str, target: str) -> None:
    from shutil import copyfileobj

    with open(source, "rb") as original, replacing(target) as stream:
        copyfileobj(original, stream)


def _free_data_file(model: ModelProto, path: FilePath, location: str) -> str:
    """Where the data goes. A file that is there may be replaced only along with the model that it serves."""
    if is_stream(path):
        raise ModelError("external data cannot go with a stream; write the model to a file", path)
    folder = os.path.dirname(path)
    data = os.path.join(folder, location)
    try:
        data_file(os.path.join(folder, os.curdir, "model"), location)
    except ValueError as error:
        raise ModelError(f"the location {quoted(location)} {error}", path) from None
    if os.pardir in location.split("/"):
        raise ModelError(f'the location {quoted(location)} may not have ".." in it', path)
    if os.path.abspath(data) == os.path.abspath(path) or _refers_to(model, location):
        raise ModelError(
            f"the model needs the file {quoted(location)} as it is; choose another location", path
        )
    if os.path.lexists(data):
        with suppress(ModelError):
            if _refers_to(skim(path), location):
                return data
        raise ModelError(
            "this file may hold another model's weights; remove it, or choose another location", data
        )
    return data


def _refers_to(model: ModelProto, location: str) -> bool:
    return os.path.normpath(location) in {os.path.normpath(entry.value) for entry in locations_in(model)}


def _move_out(tensor: TensorProto, content: bytes, stream: BinaryIO, location: str) -> None:
    if len(content) >= _ALIGNED_FROM:
        stream.write(bytes(-stream.tell() % _ALIGNMENT))
    for field in (*DATA_FIELDS, "external_data"):
        tensor.ClearField(field)
    tensor.data_location = TensorProto.EXTERNAL
    for key, value in (("location", location), ("offset", stream.tell()), ("length", len(content))):
        tensor.external_data.add(key=key, value=str(value))
    stream.write(content)
