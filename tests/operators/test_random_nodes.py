"""Random nodes of every operator version, valid and not, against the runtimes and onnx's inference."""

import random
import re

import onnx
import pytest

import tests.operators.generators  # noqa: F401
from tests.operators.drawing import GENERATORS, Draw, model_of, spoiled
from tests.operators.oracle_differences import is_deliberate
from tests.support import runtimes
from tests.support.judging import WRONG, complaints, inferred, judge
from tests.support.operators import each_operator, history

HIDINGS = 3


@each_operator
def test_inference_agrees_with_the_oracles(operator, request):
    count, seed = request.config.getoption("--nodes"), request.config.getoption("--seed")
    assert operator in GENERATORS, f"{operator} needs a generator in tests/operators/generators"
    faults, ran = {}, 0
    for schema in history(operator):
        for index in range(count):
            draw = Draw(random.Random(f"{seed} {schema.label} {index}"), schema)
            node = GENERATORS[operator](draw)
            for trial in (Trial(node, draw, is_valid=True), Trial(spoiled(node, draw), draw, is_valid=False)):
                ran += bool(trial.results)
                for kind, detail in trial.differences():
                    if not is_deliberate(kind, schema, detail):
                        faults.setdefault((kind, detail[:28]), f"{kind} in {schema.label}: {detail}")
    if faults:
        pytest.fail("\n".join(list(faults.values())[:4]))
    assert ran or is_deliberate("no-runtime", schema), "no runtime ran any node"


class Trial:
    """One node. `is_valid` is false for a spoiled node, whose validity only the oracles can tell."""

    def __init__(self, node, draw, is_valid):
        self.node, self.draw, self.is_valid = node, draw, is_valid
        self.model, feeds, _ = model_of(node, draw)
        self.answers = runtimes.run_both(self.model, feeds)
        self.results = {
            name: answer.result
            for name, answer in self.answers.items()
            if answer.error is None and len(answer.result) == node.output_count
        }

    def differences(self):
        diagnostics = inferred(self.model)[1]
        errors = complaints(diagnostics)
        if any(each.code == "not-inferred" for each in errors) or (errors and self.is_valid):
            yield "refused", self._describe(self.model, errors[0])
        elif errors:
            if len(self.results) == len(self.answers):
                yield "stricter", self._describe(self.model, errors[0])
            yield from self._rule_faults_when_hidden()
        elif not self.is_valid and not self.results and (error := runtimes.infer_with_onnx(self.model).error):
            yield "laxer", self._describe(self.model, error)
        else:
            for hiding in [False] + [True] * HIDINGS:
                model, _, dims = model_of(self.node, self.draw, hiding)
                yield from self._compare(model, dims)

    def _rule_faults_when_hidden(self):
        model = model_of(self.node, self.draw, hiding=True)[0]
        for each in inferred(model)[1]:
            if each.code == "not-inferred":
                yield "refused", self._describe(model, each)

    def _compare(self, model, dims):
        annotated, diagnostics = inferred(model)
        if errors := complaints(diagnostics):
            if self.is_valid or self.results or errors[0].code == "not-inferred":
                yield "refused", self._describe(model, errors[0])
            return
        # A runtime that computes something for a spoiled node does not prove it valid, unless both do.
        if not self.results or not (self.is_valid or len(self.results) == len(self.answers)):
            return
        ours = [info.type for info in annotated.graph.output]
        fitting = [result for name, result in self.results.items() if _fits(ours, result, dims, name)]
        if not fitting:
            yield (
                "shape",
                self._describe(
                    model, f"we give {[onnx.helper.printable_type(each) for each in ours]}", annotated
                ),
            )
        elif serialized := runtimes.infer_with_onnx(model).result:
            theirs = [info.type for info in onnx.load_from_string(serialized).graph.output]
            if _fits(theirs, fitting[0], dims, "onnx") and any(map(_says_more, theirs, ours)):
                yield (
                    "vaguer",
                    self._describe(model, f"onnx gives {' '.join(str(theirs).split())}", annotated),
                )

    def _describe(self, model, remark, annotated=None):
        shapes = {
            name: answer.error[-130:] if answer.error else _shapes(answer.result)
            for name, answer in self.answers.items()
        }
        graph = " ".join(onnx.printer.to_text((annotated or model).graph).split())
        graph = re.sub(r"= \{[^{}]{24,}\}", "", graph)
        inputs = _shapes(self.node.inputs)
        return f"{remark}\n  valid: {self.is_valid}; inputs: {inputs}\n  {graph[:900]}\n  runtimes: {shapes}"


def _shapes(value):
    return (
        [_shapes(item) for item in value]
        if type(value) is list
        else getattr(value, "shape", type(value).__name__)
    )


def _fits(types, result, dims, oracle):
    # onnx.reference lets NumPy widen element types, so only onnxruntime is a witness of those.
    return all(
        judge(each, value, dims, oracle == "onnxruntime") != WRONG
        for each, value in zip(types, result, strict=True)
    )


def _says_more(theirs, ours):
    """Whether onnx knows a type, rank or dim that we do not."""
    kind = theirs.WhichOneof("value")
    if kind in ("sequence_type", "optional_type"):
        return _says_more(getattr(theirs, kind).elem_type, getattr(ours, kind).elem_type)
    theirs, ours = theirs.tensor_type, ours.tensor_type
    if not theirs.elem_type or not ours.HasField("shape"):
        return bool(theirs.elem_type) and (theirs.HasField("shape") or not ours.elem_type)
    return any(
        not mine.HasField("dim_value")
        if dim.HasField("dim_value")
        else _is_named(dim) and not mine.WhichOneof("value")
        for dim, mine in zip(theirs.shape.dim, ours.shape.dim, strict=False)
    )


def _is_named(dim):
    return bool(dim.dim_param) and not dim.dim_param.startswith("unk__")
