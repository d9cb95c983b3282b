"""Whether onnxruntime loads a model, beside what `check` foresees."""

from collections import Counter
from typing import NamedTuple

import onnx
import onnxruntime

import onnxdefs
from onnxdefs.drawing.examples import example_model
from onnxdefs.proto.literals import type_from_literal

UNDER_ONNXRUNTIME = onnxdefs.Registry.standard().under("onnxruntime")
ONNXRUNTIME = UNDER_ONNXRUNTIME.runtime


class Outcome(NamedTuple):
    name: str
    theirs: str | None
    """The error of onnxruntime."""
    ours: str | None

    @property
    def kind(self):
        if self.theirs:
            return "foreseen" if self.ours else "missed"
        return "refused" if self.ours else "loaded"


def load_error(serialized):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    try:
        onnxruntime.InferenceSession(serialized, options, providers=["CPUExecutionProvider"])
    except Exception as error:
        return str(error)
    return None


def outcome(name, serialized):
    errors = onnxdefs.check(serialized, registry=UNDER_ONNXRUNTIME).errors
    return Outcome(name, load_error(serialized), errors[0].message if errors else None)


def tally(outcomes):
    return Counter(each.kind for each in outcomes)


def typed_nodes(schema):
    """The schema's first example by name, with each type of each variable, in its first and last opset."""
    example = next((each for each in schema.examples if "breaks" not in each), None)
    if example is None or schema.deprecated or schema.domain not in ONNXRUNTIME.opsets:
        return
    later = [v for v in UNDER_ONNXRUNTIME.versions(schema.name, schema.domain) if v > schema.since_version]
    last = min([ONNXRUNTIME.opsets[schema.domain][-1], *(version - 1 for version in later)])
    for opset in sorted({schema.since_version, last}) if last >= schema.since_version else ():
        plain = example_model(schema, example, UNDER_ONNXRUNTIME, opset, constants=False)
        plain.ir_version = ONNXRUNTIME.ir_versions[-1]
        if schema.domain:
            plain.opset_import[1].version = 21
        for variable in schema.type_constraints:
            for text in variable.allowed_type_strs:
                if model := _retyped(plain, schema, variable.type_param_str, text):
                    yield f"{schema.label} at opset {opset}, {variable.type_param_str} = {text}", model


def _retyped(plain, schema, variable, text):
    """None if no tensor among the inputs has this variable, or the node would be invalid."""
    model = onnx.ModelProto.FromString(plain.SerializeToString())
    formals = [schema.inputs[min(i, len(schema.inputs) - 1)] for i in range(len(model.graph.node[0].input))]
    names = {
        name
        for name, formal in zip(model.graph.node[0].input, formals, strict=True)
        if formal.type_str == variable
    }
    infos = [each for each in model.graph.input if each.name in names and each.type.HasField("tensor_type")]
    if not (infos and text.startswith("tensor(")):
        return None
    for info in infos:
        info.type.tensor_type.elem_type = type_from_literal(text, None).tensor_type.elem_type
    typed = onnxdefs.infer(model, registry=UNDER_ONNXRUNTIME)
    codes = [found.code for found in onnxdefs.check(typed, registry=UNDER_ONNXRUNTIME).errors]
    return typed.SerializeToString() if all("runtime" in code for code in codes) else None
