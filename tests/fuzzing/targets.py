"""What must hold for any bytes at all. A seeded test runs these, and so does tools/fuzz.py, for longer."""

import tempfile
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path

from google.protobuf.message import DecodeError

import onnxdefs
from onnxdefs.compiler import compile_operator
from onnxdefs.proto import ModelProto
from onnxdefs.proto.external import tensors_of
from onnxdefs.proto.skimming import without_payloads
from onnxdefs.proto.tensors import stored_lengths
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.schema.domains import Domain
from onnxdefs.values.polynomials import symbol
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ValueType

ROOT = Path(__file__).parents[2]
OPERANDS = (
    ValueType("tensor", 7, (2,), (3, symbol("N"))),
    2,
    (1, UNKNOWN, symbol("M")),
    symbol("N"),
    None,
    "a",
)


def _parsed(content):
    """The model less its payloads, and their lengths."""
    try:
        model = ModelProto.FromString(content)
    except (DecodeError, UnicodeDecodeError):  # The second comes from the pure-Python back end.
        return None
    lengths = []
    for tensor in tensors_of(model):
        lengths.append(stored_lengths(tensor))
        for field in (*lengths[-1], "raw_data", "metadata_props") if tensor.ByteSize() else ():
            tensor.ClearField(field)
    return model.SerializeToString(), lengths


def scanner(data):
    assert _parsed(without_payloads(data, 8, "", 0)) == _parsed(data)


@cache
def _scratch():
    return tempfile.TemporaryDirectory()


def loader(data):
    (folder := Path(_scratch().name, "com.test/Swirl")).mkdir(parents=True, exist_ok=True)
    (folder / "1.yaml").write_bytes(data)
    compiled = compile_operator(str(folder), Domain("com.test", 1, 2, 2))
    assert compiled.records or compiled.diagnostics


class _AnyName:
    """Every name is defined, so that real rules compile and run."""

    def __contains__(self, name):
        return True

    def __iter__(self):
        return iter(())


def rule(data):
    compiler = ExpressionCompiler(_AnyName(), {}, {})
    try:
        evaluate = compiler.compile(parse_expression(data.decode(errors="replace")))
    except RuleError:
        return
    operands = {name: OPERANDS[(len(name) + len(data)) % len(OPERANDS)] for name in compiler.used}
    with suppress(Violation, OverBudget, RuleFault):
        evaluate(Scope(operands, {}))


def model(data):
    report = onnxdefs.check(data)
    assert str(report).replace("\n", "").isprintable()
    with suppress(onnxdefs.ModelError):
        onnxdefs.infer(data)
        onnxdefs.opset_ranges(data)
        with suppress(onnxdefs.ExpansionError):
            onnxdefs.expand(data)
        with suppress(onnxdefs.ConversionError), warnings.catch_warnings(action="ignore"):
            if report.ok:
                assert onnxdefs.check(onnxdefs.convert(data, 7 + len(data) % 20)).ok


def _models():
    paths = [*(ROOT / "tests/data").glob("*/*.onnx")]
    return [path.read_bytes() for path in sorted(paths) if path.stat().st_size < 12_000]


def _models_with_large_tensors():
    """The scanner steps over a payload only if the dims are large, whatever the payload's own size."""
    models = list(map(ModelProto.FromString, _models()))
    for tensor in (tensor for each in models for tensor in tensors_of(each) if tensor.data_type):
        tensor.dims.append(5000)
        if tensor.data_type == 7:
            tensor.ClearField("raw_data")
            tensor.int64_data.extend((1, -1, 300))
    return [each.SerializeToString() for each in models]


def _files():
    return [path.read_bytes() for path in sorted((ROOT / "schemas").glob("*/*/1.yaml"))]


def _rules():
    rules = (schema.rules for schema in onnxdefs.get_all_schemas())
    texts = {
        text.text for each in rules for text in (*each.let.values(), *(rule.that for rule in each.require))
    }
    return [text.encode() for text in sorted(texts)]


# Each target, with the valid inputs from which mutation starts.
TARGETS = {
    "scanner": (scanner, _models_with_large_tensors),
    "loader": (loader, _files),
    "rule": (rule, _rules),
    "model": (model, _models),
}
