"""Whether a release of a runtime runs one node, and gives the right numbers."""

from __future__ import annotations

from onnxdefs.bodies.building import BodyError, function_for
from onnxdefs.checker.kernels import has_kernel, kernel_problem
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import Binder
from onnxdefs.model.reading import bind_function
from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.reporting.limits import MAX_CALL_DEPTH
from onnxdefs.rules.terms import NO_SURROUNDINGS, Surroundings
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.frames import Frame, TypedNode
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.terms import RuntimeRules
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.value_types import without_shape


class Judge:
    """Each answer is worked out once. A form must have a signature, and what is not known passes."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.rules = runtime, RuntimeRules(runtime)
        self._kernel_problems: dict[object, Problem | None] = {}
        self._facts: dict[Signature, object] = {}
        self._passed: set[object] = set()
        self._releases = {runtime.release: self}
        self._bodies: dict[object, list[TypedNode]] = {}

    def at(self, release: str) -> Judge:
        """The judge of another release. A node that passed is not judged again under the same facts."""
        if release not in self._releases:
            other = self._releases[release] = Judge(self.runtime.at(release))
            other._passed, other._releases, other._bodies = self._passed, self._releases, self._bodies
        return self._releases[release]

    def problems(
        self, form: Form, inputs: Inputs, outputs: Inputs, around: Surroundings = NO_SURROUNDINGS
    ) -> list[Problem]:
        """That it lacks a kernel, or else what its rules find."""
        assert form.signature is not None
        question = self._facts_on(form.signature), form, tuple(inputs), tuple(outputs), around
        if question in self._passed:
            return []
        lack = self._kernel_problem(form, inputs, outputs)
        if not (problems := [lack] if lack else self.rules.problems(form, inputs, outputs, around)):
            self._passed.add(question)
        return problems

    def _facts_on(self, signature: Signature) -> object:
        """Equal for two releases that treat the operator alike. A body brings in other operators."""
        if signature not in self._facts:
            runtime, schema = self.runtime, signature.schema
            limits = (limit for terms in runtime.terms_for(schema) for limit in terms.limits)
            is_inlined = runtime.inlines(schema, signature.opset)
            self._facts[signature] = (
                runtime.release if is_inlined else tuple(map(id, (*runtime.kernels_for(schema), *limits)))
            )
        return self._facts[signature]

    def _kernel_problem(self, form: Form, inputs: Inputs, outputs: Inputs, depth: int = 0) -> Problem | None:
        question = (form, *[known and without_shape(known) for known in (*inputs, *outputs)])
        if question not in self._kernel_problems:
            self._kernel_problems[question] = self._lack(form, inputs, outputs, depth)
        return self._kernel_problems[question]

    def _lack(self, form: Form, inputs: Inputs, outputs: Inputs, depth: int) -> Problem | None:
        runtime, signature = self.runtime, form.signature
        assert signature is not None
        if has_kernel(runtime, signature.schema, inputs, outputs):
            return None
        own = kernel_problem(runtime, signature, inputs, outputs)
        if not runtime.inlines(signature.schema, signature.opset):
            return own
        if depth >= MAX_CALL_DEPTH:
            return None
        if (question := (form, *inputs)) not in self._bodies:
            self._bodies[question] = _body_nodes(form, inputs)
        for _, inner, its_inputs, its_outputs, frame in self._bodies[question]:
            if (
                inner.signature
                and not frame.in_body
                and self._kernel_problem(inner, its_inputs, its_outputs, depth + 1)
            ):
                return own._replace(
                    message=f"{own.message[:-1]}, nor for the {inner.signature.schema.label} in its body."
                )
        return None


def _body_nodes(form: Form, inputs: Inputs) -> list[TypedNode]:
    assert form.signature is not None
    try:
        function = bind_function(function_for(form, inputs), Binder(form.signature.registry, {}))
    except BodyError:
        return []
    walk = Walk(Symbols([]), keeps_nodes=True)
    walk.call(function, inputs, {}, len(form.wanted), Frame(Findings(), {}), Path())
    return walk.typed
