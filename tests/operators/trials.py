"""One random node, held against the runtimes and onnx's inference."""

import re
import warnings

import onnx

import onnxdefs
from tests.operators.bodies import has_node_of, numbers_fault
from tests.operators.drawing import model_of
from tests.operators.facts import facts_of
from tests.support import runtimes
from tests.support.judging import WRONG, complaints, element_type, inferred, judge
from tests.support.operators import MICROSOFT

HIDINGS = 2
_RUNS = {"onnxruntime": runtimes.run_onnxruntime, "reference": runtimes.run_reference}


class Trial:
    """One node. `is_valid` is false for a spoiled node, whose validity only the oracles can tell."""

    def __init__(self, node, draw, is_valid):
        self.node, self.draw, self.is_valid = node, draw, is_valid
        self.is_standard = draw.schema.domain != MICROSOFT
        self.model, self._feeds, _ = model_of(node, draw)
        self.oracles = list(_RUNS)[: 1 + self.is_standard]
        self.answers = {}

    def results(self):
        """The oracles that have a say and compute the node, with their results. Each runs on demand."""
        for name in (each for each in self.oracles if each not in self.node.ruled):
            if (result := self._result(name)) is not None:
                yield name, result

    def _result(self, oracle):
        if oracle not in self.answers:
            self.answers[oracle] = _RUNS[oracle](self.model, self._feeds)
        result = self.answers[oracle].result
        return result if result is not None and len(result) == len(self.model.graph.output) else None

    @property
    def runs(self):
        return any(self._result(name) is not None for name in self.oracles)

    @property
    def runs_everywhere(self):
        return not self.node.ruled and all(self._result(name) is not None for name in self.oracles)

    def differences(self):
        """Each difference of the checks and inference, as the arguments of `Ledger.record`."""
        annotated, diagnostics = inferred(self.model)
        errors = complaints(diagnostics)
        if any(each.code == "not-inferred" for each in errors) or (errors and self.is_valid):
            yield self._refusal("refused", self.model, errors[0])
        elif errors:
            if self.runs_everywhere:
                yield self._refusal("stricter", self.model, errors[0])
            yield from self._rule_faults_when_hidden()
        elif not self.is_valid and not self.runs and (error := self._onnx_inference(self.model).error):
            yield self._difference("laxer", self.model, error)
        else:
            yield from self._compare(self.model, annotated, {})
            for _ in range(HIDINGS if self.is_valid else 1):
                model, _, dims = model_of(self.node, self.draw, hiding=True)
                annotated, diagnostics = inferred(model)
                if not (errors := complaints(diagnostics)):
                    yield from self._compare(model, annotated, dims)
                elif self.is_valid or self.runs or errors[0].code == "not-inferred":
                    yield self._refusal("refused", model, errors[0])

    def _rule_faults_when_hidden(self):
        model = model_of(self.node, self.draw, hiding=True)[0]
        for each in inferred(model)[1]:
            if each.code == "not-inferred":
                yield self._refusal("refused", model, each)

    def _compare(self, model, annotated, dims):
        # A runtime that computes something for a spoiled node does not prove it valid, unless all do.
        if not (any(self.results()) if self.is_valid else self.runs_everywhere):
            return
        ours = [info.type for info in annotated.graph.output]
        fitting = next((result for name, result in self.results() if _fits(ours, result, dims, name)), None)
        if fitting is None:
            remark = f"we give {[onnx.helper.printable_type(each) for each in ours]}"
            yield self._difference("shape", annotated, remark)
        elif any(map(_leaves_room, ours)) and (serialized := self._onnx_inference(model).result):
            theirs = [info.type for info in onnx.load_from_string(serialized).graph.output]
            if _fits(theirs, fitting, dims, "onnx") and any(map(_says_more, theirs, ours)):
                yield self._difference("vaguer", annotated, f"onnx gives {' '.join(str(theirs).split())}")

    def body_differences(self):
        """Each difference of the expanded node from the kernel, with its dims known and with symbols."""
        schema, expected = self.draw.schema, self._result("onnxruntime")
        for hiding in (False, True):
            model, feeds, _ = model_of(self.node, self.draw, hiding, keeping_ranks=True)
            for info, array in zip(model.graph.output, expected, strict=True):
                info.type.CopyFrom(
                    onnx.helper.make_tensor_type_proto(element_type(array), [None] * array.ndim)
                )
            with warnings.catch_warnings(record=True, action="always") as remarks:
                expanded = onnxdefs.expand(model)
            if has_node_of(expanded, schema):
                yield self._difference("body-stays", model, [str(each.message) for each in remarks])
            elif not self.node.is_open and (
                fault := numbers_fault(expanded, schema, feeds, expected, self._describe(model, "expanded"))
            ):
                yield self._difference("body-random", model, fault)

    def _onnx_inference(self, model):
        return runtimes.infer_with_onnx(model) if self.is_standard else runtimes.Answer()

    def _refusal(self, kind, model, diagnostic):
        return self._difference(kind, model, diagnostic, code=diagnostic.code.rpartition("/")[2])

    def _difference(self, kind, model, remark, **facts):
        results = dict(self.results())
        ran = "both" if len(results) == 2 else next(iter(results), "none")
        facts |= {"valid": self.is_valid, "ran": ran} | facts_of(self.node, self.draw.schema, model)
        return kind, self.draw.schema, facts, self._describe(model, remark)

    def _describe(self, model, remark):
        shapes = {
            name: answer.error[-130:] if answer.error else _shapes(answer.result)
            for name, answer in self.answers.items()
        }
        graph = " ".join(onnx.printer.to_text(model.graph).split())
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


def _leaves_room(ours):
    """Whether anyone could know more."""
    tensor = ours.tensor_type
    return not (tensor.HasField("shape") and all(dim.HasField("dim_value") for dim in tensor.shape.dim))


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
