"""Small tensors in external data, which inference reads if it knows where the model is."""

from __future__ import annotations

import os

from onnxdefs.model.forms import Form
from onnxdefs.proto import AttributeProto, TensorProto
from onnxdefs.proto.external import data_file
from onnxdefs.proto.files import FilePath
from onnxdefs.proto.value_types import followed_count, read_tensor
from onnxdefs.values.elements import BITS
from onnxdefs.values.unknown import UNKNOWN


def fetched(tensor: TensorProto, model_path: FilePath) -> TensorProto:
    """A copy with its data inside, or the tensor itself if that is large or cannot be read."""
    if tensor.data_location != TensorProto.EXTERNAL:
        return tensor
    known, entries = read_tensor(tensor), {entry.key: entry.value for entry in tensor.external_data}
    count = followed_count(known.dtype, known.shape)
    if count is None or known.dtype is UNKNOWN or known.dtype not in BITS:
        return tensor
    size = count * BITS[known.dtype] // 8
    try:
        path = data_file(model_path, entries.get("location", ""))
        if not os.path.isfile(path) or int(entries.get("length", size)) != size:
            return tensor
        with open(path, "rb") as stream:
            stream.seek(int(entries.get("offset", 0)))
            return TensorProto(data_type=tensor.data_type, dims=tensor.dims[:], raw_data=stream.read(size))
    except (OSError, ValueError, OverflowError):  # The checker says what is wrong.
        return tensor


def with_fetched(form: Form, model_path: FilePath) -> Form:
    """The form with the data of its tensor attributes inside."""
    listed = list(form.listed)
    for index, (name, attribute) in enumerate(listed):
        if form.kinds[index][1] == AttributeProto.TENSOR and attribute.t.data_location:
            listed[index] = name, (copy := AttributeProto(name=name, type=AttributeProto.TENSOR))
            copy.t.MergeFromString(fetched(attribute.t, model_path).SerializeToString())
            form = form.with_attributes(listed)
    return form
