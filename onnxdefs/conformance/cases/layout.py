"""Cases as files, in the layout that backends' test runners read."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

import numpy as np
import onnx
from onnx import numpy_helper

from onnxdefs.conformance.agreement import allowance
from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.conformance.cases.choosing import DrawnCase
from onnxdefs.conformance.cases.points import PointKind
from onnxdefs.proto import ModelProto, ValueInfoProto

_MOST_LABELS = 4
_LONGEST_NAME = 120


def named(cases: Iterable[DrawnCase]) -> dict[str, DrawnCase]:
    """Each by a name that says what it adds, and that any file system can hold."""
    names: dict[str, DrawnCase] = {}
    for case in cases:
        schema, (first, *others) = case.node.schema, case.adds
        last_named = PointKind.ATTRIBUTE if first.kind is PointKind.PLAIN else PointKind.OUTPUT
        chief = [first, *(each for each in others if each.kind <= last_named)]
        said = {each.name for each in chief if each.kind in (PointKind.VALUE, PointKind.NEGATIVE_AXIS)}
        labels = [str(each) for each in chief if not (each.kind is PointKind.ATTRIBUTE and each.name in said)]
        words = " ".join(["test", schema.domain, schema.name, *labels[:_MOST_LABELS]]).replace(
            " -", " minus "
        )
        name = re.sub("[^a-z0-9]+", "_", words.lower())[:_LONGEST_NAME].rstrip("_")
        spellings = (f"{name}_{number}" if number > 1 else name for number in count(1))
        names[next(each for each in spellings if each not in names)] = case
    return names


def files_of(cases: Mapping[str, DrawnCase]) -> dict[str, bytes]:
    """The content of each file by its path."""
    files = {}
    for name, case in cases.items():
        facts = {"adds": list(map(str, case.adds)), "confirmed_by": case.by}
        facts_text = json.dumps({**allowance(case.node, case.outputs)._asdict(), **facts}, indent=1)
        files[f"{name}/data.json"] = f"{facts_text}\n".encode()
        own = model_files(case.model, feeds_of(case.node), case.outputs)
        files |= {f"{name}/{path}": content for path, content in own.items()}
    return files


def model_files(
    model: ModelProto, feeds: Mapping[str, object], outputs: Sequence[object]
) -> dict[str, bytes]:
    """Those of one case. It may be without outputs."""
    graph, files = model.graph, {"model.onnx": model.SerializeToString()}
    inputs = [feeds[info.name] for info in graph.input]
    for side, infos, values in (("input", graph.input, inputs), ("output", graph.output, outputs)):
        for index, (info, value) in enumerate(zip(infos, values, strict=False)):
            files[f"test_data_set_0/{side}_{index}.pb"] = _serialized(value, info)
    return files


def _serialized(value: object, info: ValueInfoProto) -> bytes:
    message: onnx.OptionalProto | onnx.SequenceProto | onnx.MapProto | onnx.TensorProto
    if info.type.HasField("optional_type"):
        is_sequence = info.type.optional_type.elem_type.HasField("sequence_type")
        kind = onnx.OptionalProto.SEQUENCE if is_sequence else onnx.OptionalProto.TENSOR
        message = numpy_helper.from_optional(value, info.name, kind)
    elif isinstance(value, list):
        items = [_typed(item) if isinstance(item, Mapping) else item for item in value]
        message = numpy_helper.from_list(items, info.name)
    elif isinstance(value, Mapping):
        message = numpy_helper.from_dict(
            _typed(value, info.type.map_type.value_type.tensor_type.elem_type), info.name
        )
    else:
        message = numpy_helper.from_array(np.asarray(value), info.name)
    return message.SerializeToString()


def _typed(
    entries: Mapping[object, object], element_type: int = onnx.TensorProto.FLOAT
) -> dict[object, object]:
    """Backends take and give a map's values as Python's numbers, which have no element type."""
    dtype = onnx.helper.tensor_dtype_to_np_dtype(element_type)
    return {key: np.array(each, dtype) for key, each in entries.items()}
