"""What keeps a runtime from loading a model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from onnxdefs.bodies.building import BodyError, function_for
from onnxdefs.checker.kernels import convert_command, has_kernel, kernel_problem
from onnxdefs.checker.ordering import excuse_order
from onnxdefs.model.findings import HEADER, Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import Binder, BoundGraph, BoundNode
from onnxdefs.model.reading import BoundModel, bind_function, read_opsets
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, listed, printable, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.frames import Frame, TypedNode
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.value_types import without_shape


def add_loading(model: BoundModel, runtime: Runtime, nodes: Iterable[TypedNode], findings: Findings) -> None:
    """Add what the runtime lacks for these nodes. One that has an error already is passed over."""
    findings.extend(HEADER, version_problems(model, runtime))
    for function in model.functions.listed:
        own = read_opsets(function.proto.opset_import).items() - model.opsets.items()
        findings.extend(function.path, _opset_problems(sorted(own, key=str), runtime))
    if runtime.sorts_nodes:
        excuse_order(model.graph, runtime.name, findings)
    faulty, kernels, superseded = findings.places_with_errors(), Kernels(runtime), set()
    for node, form, inputs, outputs, frame in nodes:
        if frame.in_body or (runtime.folds_constants and not frame.runs):
            continue
        if (faulty and node.path.steps in faulty) or model.functions.named_by(node):
            continue
        if node.domain not in runtime.opsets or form.signature is None:
            if problem := _absence(node, model, runtime):
                superseded.add(Path().named("domain", domain_name(node.domain)).steps)
        elif form.signature.opset in runtime.opsets[node.domain]:
            problem = kernels.problem(form, inputs, outputs)
        else:
            continue  # The opset is one mistake, and not one for each node.
        if problem:
            findings.add(frame.path(node.path), problem, node.proto)
    dropped = set(_unused_initializers(model)) if runtime.folds_constants and runtime.refuse else set()
    findings.revise(lambda steps, found: None if steps in superseded else found)
    findings.revise(lambda steps, found: found if steps in dropped else _refused(found, runtime))


def version_problems(model: BoundModel, runtime: Runtime) -> Iterator[Problem]:
    version = model.proto.ir_version
    if not model.proto.HasField("ir_version") and "ir-version" in runtime.relaxed(None):
        message = f"The model has no IR version, and {printable(runtime.name)} needs one."
        yield Problem("runtime-ir-version", message, f"set ir_version, at most {runtime.ir_versions[-1]}.")
    elif version > 0 and version not in runtime.ir_versions:
        message = (
            f"The IR version is {version}, but {printable(runtime.name)} loads {_span(runtime.ir_versions)}."
        )
        yield Problem("runtime-ir-version", message, f"change it with {convert_command(runtime)}.")
    yield from _opset_problems(model.opsets.items(), runtime)


def _opset_problems(opsets: Iterable[tuple[str, int]], runtime: Runtime) -> Iterator[Problem]:
    for domain, opset in opsets:
        if opset not in runtime.opsets.get(domain, [opset]):
            message = (
                f"{printable(domain_name(domain))} is imported at opset {opset}, "
                f"but {printable(runtime.name)} loads {_span(runtime.opsets[domain])}."
            )
            yield Problem("runtime-opset", message, f"convert the model with {convert_command(runtime)}.")


def _unused_initializers(model: BoundModel) -> Iterator[tuple[str, ...]]:
    graphs = [each for each in model.graph.blocks() if isinstance(each, BoundGraph)]
    used = {name for graph in graphs for node in graph.nodes for name in node.inputs}
    used.update(info.name for graph in graphs for info in (*graph.proto.input, *graph.proto.output))
    for graph in graphs:
        unused = (each.name for each in graph.proto.initializer if each.name not in used)
        yield from (graph.path.named("initializer", name).steps for name in unused)


def _span(versions: range) -> str:
    return f"only {versions[0]}" if len(versions) == 1 else f"{versions[0]} to {versions[-1]}"


class Kernels:
    """Whether a runtime runs a node, by a kernel or through its body. Each answer is worked out once."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._answers: dict[object, Problem | None] = {}

    def problem(self, form: Form, inputs: Inputs, outputs: Inputs, depth: int = 0) -> Problem | None:
        """None if it runs, or if too little is known to say. The form must have a signature."""
        question = (form, *[known and without_shape(known) for known in (*inputs, *outputs)])
        if question not in self._answers:
            self._answers[question] = self._problem(form, inputs, outputs, depth)
        return self._answers[question]

    def _problem(self, form: Form, inputs: Inputs, outputs: Inputs, depth: int) -> Problem | None:
        runtime, signature = self.runtime, form.signature
        assert signature is not None
        if has_kernel(runtime, signature.schema, inputs, outputs):
            return None
        own = kernel_problem(runtime, signature, inputs, outputs)
        if not runtime.inlines(signature.schema, signature.opset):
            return own
        for _, inner, its_inputs, its_outputs, frame in (
            _body_nodes(form, inputs) if depth < MAX_CALL_DEPTH else ()
        ):
            if (
                inner.signature
                and not frame.in_body
                and self.problem(inner, its_inputs, its_outputs, depth + 1)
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


def _absence(node: BoundNode, model: BoundModel, runtime: Runtime) -> Problem | None:
    """For a node without a schema, or of a domain that the runtime lacks."""
    name, domain, op_type = printable(runtime.name), quoted(domain_name(node.domain)), quoted(node.op_type)
    if (node.domain, node.op_type) in runtime.kernels:
        return None
    siblings = [each.name for each in model.proto.functions if domain_key(each.domain) == node.domain]
    if siblings and node.schema is None:
        overload = f" with the overload {quoted(node.proto.overload)}" if node.proto.overload else ""
        message = f"The model has no function {op_type}{overload} in {domain}, and {name} no such operator."
        hint = None if node.op_type in siblings else did_you_mean(node.op_type, siblings)
        return Problem("runtime-function", message, hint or "add the function to the model.")
    if node.domain in runtime.opsets:
        # In the default domain a slip is an error already, so this is an experiment that ONNX withdrew.
        names = [each for home, each in runtime.kernels if home == node.domain] if node.domain else []
        hint = did_you_mean(node.op_type, names)
        message = f"{name} has no operator {op_type} in {domain}."
        return Problem("runtime-kernel", message, hint or "replace the node by operators that it has.")
    if node.schema and node.schema.body:
        hint = f"replace the node by its body, with `onnxdefs expand` or {convert_command(runtime)}."
    else:
        known = listed(map(printable, map(domain_name, runtime.opsets)), "and")
        hint = f"it has {known}. Define {op_type} as a function of the model, or as a custom operator."
    return Problem("runtime-domain", f"{name} has no domain {domain}.", hint)


def _refused(found: Diagnostic, runtime: Runtime) -> Diagnostic:
    if found.severity == "error" or found.code not in runtime.refuse:
        return found
    return found._replace(code=runtime.code(found.code), severity="error", hint=runtime.refuse[found.code])
