"""Models as no writer writes them, for the reader that steps over weights.

python -m tests.fuzzing.wire SEED ROUNDS
"""

import random
import sys
import tempfile
from pathlib import Path

from google.protobuf.message import DecodeError

from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.proto.payloads import MARK, chunks_of, stamp_of, with_payloads
from onnxdefs.proto.skimming import without_payloads
from onnxdefs.proto.wire import delimited
from tests.fuzzing.targets import scanner

ROUTES = {
    "model": [(7, "graph"), (7, "graph"), (20, "training"), (25, "function")],
    "training": [(1, "graph"), (2, "graph")],
    "function": [(7, "node"), (11, "attribute")],
    "graph": [(1, "node"), (1, "node"), (5, "tensor"), (15, "sparse")],
    "node": [(5, "attribute")],
    "attribute": [(5, "tensor")] * 4 + [(6, "graph"), (10, "tensor"), (22, "sparse"), (23, "sparse")],
    "sparse": [(1, "tensor"), (1, "tensor"), (2, "tensor")],
}


def field(number, content):
    return delimited(number, len(content)) + content


ODDITIES = [
    b"\xf3\x01\xf4\x01",  # An empty group, numbered 30.
    b"\xf3\x01" + field(5, b"\x4a\x01a") + b"\xf4\x01",  # A group with a tensor in it.
    field(2047, b"a"),
    field(2048, b"a"),
    field(2**29 - 1, b""),
    b"\x80\x80\x01\x05",  # A varint, numbered 2048.
    b"\xf5\x01abcd",
    b"\xf1\x01abcdefgh",
    b"\xaa\x00\x00",  # Field 5, with a tag that is longer than it need be.
    b"\x2a\x80\x00",  # The same, with such a length.
    b"\x28\x01",  # Field 5 as a varint.
]


def tensor_fields(rng):
    data = rng.randbytes(rng.choice((8, 16, 24)))
    varints = bytes(byte & 0x7F for byte in data)
    payloads = [field(9, data), field(9, data), field(4, bytes(len(data))), field(7, varints), field(9, b"")]
    rest = TensorProto(dims=[5000], data_type=1).SerializeToString()
    return [rest, *rng.choices(payloads, k=rng.choice((0, 1, 1, 1, 1, 2)))]


def message(kind, rng, depth=0):
    if kind == "tensor":
        fields = tensor_fields(rng)
    else:
        chosen = rng.choices(ROUTES[kind], k=rng.choice((1, 1, 2)) if depth < 7 else 0)
        fields = [field(number, message(inner, rng, depth + 1)) for number, inner in chosen]
    fields += rng.choices(ODDITIES, k=rng.choice((0, 0, 0, 0, 1)))
    rng.shuffle(fields)
    return b"".join(fields)


def survives_a_save(data, path):
    """Whether a payload was stepped over. If so, saving puts it back."""
    path.write_bytes(data)
    with path.open("rb") as stream:
        skimmed = without_payloads(data, 8, str(path), stamp_of(stream.fileno()))
    try:
        whole = ModelProto.FromString(data)
    except DecodeError:
        return False
    saved = b"".join(chunks_of(with_payloads(ModelProto.FromString(skimmed).SerializeToString())))
    assert ModelProto.FromString(saved).SerializeToString() == whole.SerializeToString(), data
    return MARK in skimmed


def main(seed, rounds):
    rng, stepped = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(int(rounds)):
            data = message("model", rng)
            scanner(data)
            stepped += survives_a_save(data, Path(folder, "m.onnx"))
            at = rng.randrange(len(data))
            scanner(data[:at] + rng.randbytes(1) + data[at + 1 :])
    print(stepped)


if __name__ == "__main__":
    main(*sys.argv[1:])
