"""What keeps a runtime from running a model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from onnxdefs.checker.judging import Judge
from onnxdefs.checker.kernels import convert_command
from onnxdefs.checker.ordering import excuse_order
from onnxdefs.model.findings import HEADER, Findings, Path
from onnxdefs.model.nodes import BoundGraph, BoundNode, ports_of
from onnxdefs.model.reading import BoundModel, read_opsets
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, listed, printable, quoted
from onnxdefs.rules.terms import Surroundings
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.frames import TypedNode


class MetNode(NamedTuple):
    """A node of the model as a runtime meets it."""

    typed: TypedNode
    around: Surroundings

    @property
    def path(self) -> Path:
        return self.typed.frame.path(self.typed.node.path)


def subjects_of(model: BoundModel, nodes: Iterable[TypedNode]) -> list[MetNode]:
    """A call of a local function is judged by the nodes in it."""
    own = [each for each in nodes if not (each.frame.in_body or model.functions.named_by(each.node))]
    makers = {(each.frame.calls, name): each.node for each in own for name in each.node.outputs if name}
    consumers = defaultdict(list)
    for each in own:
        for name in filter(None, each.node.inputs):
            consumers[each.frame.calls, name].append(each.node.op_type)
    ports = {name for top in (model.graph, *model.functions.listed) for name in ports_of(top)}

    def producers(node: BoundNode | None, calls: tuple[str, ...]) -> tuple[str, ...]:
        names = node.inputs if node else ()
        return tuple(makers[calls, name].op_type if (calls, name) in makers else "" for name in names)

    def around(node: BoundNode, calls: tuple[str, ...], depth: int) -> Surroundings:
        return Surroundings(
            producers(node, calls),
            tuple(reader for name in node.outputs for reader in consumers[calls, name]),
            in_subgraph=depth > 0,
            in_function=bool(calls),
            shared=tuple(name in ports or len(consumers[calls, name]) > 1 for name in node.inputs),
            ancestors=tuple(producers(makers.get((calls, name)), calls) for name in node.inputs),
        )

    return [MetNode(each, around(each.node, each.frame.calls, each.frame.depth)) for each in own]


def add_loading(model: BoundModel, runtime: Runtime, nodes: Iterable[TypedNode], findings: Findings) -> None:
    """Add what the runtime lacks for these nodes. One that breaks the standard is passed over."""
    judge, codes = Judge(runtime), runtime.codes
    for path, problem in header_problems(model, runtime):
        findings.add(path, problem)
    read_as_runtime(model, runtime, findings)
    faulty, superseded = findings.places_with_errors(besides=codes), set()
    judged: list[tuple[MetNode, list[Problem]]] = []
    for subject in subjects_of(model, nodes):
        node = subject.typed.node
        if not (faulty and node.path.steps in faulty) and (problems := node_problems(subject, model, judge)):
            judged.append((subject, _with_other_releases(problems, subject, model, judge)))
            if node.domain not in runtime.opsets or node.schema is None:
                superseded.add(Path().named("domain", domain_name(node.domain)).steps)
    # Inference has applied the runtime's rules too, but it knows neither kernels nor other releases.
    places = {subject.path.steps for subject, _ in judged}
    findings.revise(
        lambda steps, found: (
            None if steps in superseded or (steps in places and found.code in codes) else found
        )
    )
    for subject, problems in judged:
        findings.extend(subject.path, problems, subject.typed.node.proto)


def read_as_runtime(model: BoundModel, runtime: Runtime, findings: Findings) -> None:
    """Excuse the findings that it mends itself, and make errors of the warnings that it refuses."""
    if runtime.sorts_nodes:
        excuse_order(model.graph, runtime.name, findings)
    findings.revise(lambda steps, found: _tolerated(steps, found, runtime))
    dropped = set(_unused_initializers(model)) if runtime.folds_constants and runtime.refuse else set()
    findings.revise(lambda steps, found: found if steps in dropped else _refused(found, runtime))


def node_problems(subject: MetNode, model: BoundModel, judge: Judge) -> list[Problem]:
    """An opset that it does not load is one mistake of the header, and not one for each node."""
    (node, form, inputs, outputs, frame), runtime = subject.typed, judge.runtime
    if runtime.folds_constants and not frame.runs:
        return []
    if form.signature is None or form.signature.schema.domain not in runtime.opsets:
        return [absence] if (absence := _absence(node, model, runtime)) else []
    return judge.problems(form, inputs, outputs, subject.around) if _loads_opset(runtime, subject) else []


def _loads_opset(runtime: Runtime, subject: MetNode) -> bool:
    signature = subject.typed.form.signature
    return signature is None or signature.opset in runtime.opsets.get(signature.schema.domain, ())


def _with_other_releases(
    problems: Sequence[Problem], subject: MetNode, model: BoundModel, judge: Judge
) -> list[Problem]:
    def is_rid_of(problem: Problem, release: str) -> bool:
        found = node_problems(subject, model, other := judge.at(release))
        return _loads_opset(other.runtime, subject) and not any(
            each.level in ("error", problem.level) for each in found
        )

    return [_naming_a_release(each, judge.runtime, "runs it", partial(is_rid_of, each)) for each in problems]


def _naming_a_release(problem: Problem, runtime: Runtime, verb: str, does: Callable[[str], bool]) -> Problem:
    """The next release that does it, or else the last one that did."""
    position = runtime.releases.index(runtime.release)
    for word, releases in (
        ("next", runtime.releases[position + 1 :]),
        ("last", runtime.releases[:position][::-1]),
    ):
        if release := next(filter(does, releases), None):
            word = "first" if word == "next" and not any(map(does, runtime.releases[:position])) else word
            return problem._replace(
                message=f"{problem.message} The {word} release that {verb} is {printable(release)}."
            )
    return problem


def header_problems(model: BoundModel, runtime: Runtime) -> Iterator[tuple[Path, Problem]]:
    """The IR version, and the opsets of the model and of its functions."""
    yield from ((HEADER, problem) for problem in version_problems(model, runtime))
    for function in model.functions.listed:
        own = read_opsets(function.proto.opset_import).items() - model.opsets.items()
        yield from ((function.path, each) for each in _opset_problems(sorted(own, key=str), runtime))


def version_problems(model: BoundModel, runtime: Runtime) -> Iterator[Problem]:
    version = model.proto.ir_version
    if not model.proto.HasField("ir_version") and "ir-version" in runtime.relaxed(None):
        message = f"The model has no IR version, and {runtime.label} needs one."
        yield Problem("runtime-ir-version", message, f"set ir_version, at most {runtime.ir_versions[-1]}.")
    elif version > 0 and version not in runtime.ir_versions:
        message = f"The IR version is {version}, but {runtime.label} loads {_span(runtime.ir_versions)}."
        problem = Problem("runtime-ir-version", message, f"change it with {convert_command(runtime)}.")
        yield _naming_a_release(
            problem, runtime, "loads it", lambda each: version in runtime.at(each).ir_versions
        )
    yield from _opset_problems(model.opsets.items(), runtime)


def _opset_problems(opsets: Iterable[tuple[str, int]], runtime: Runtime) -> Iterator[Problem]:
    for domain, opset in opsets:
        if opset not in runtime.opsets.get(domain, [opset]):
            yield _opset_problem(domain, opset, runtime)


def _opset_problem(domain: str, opset: int, runtime: Runtime) -> Problem:
    message = (
        f"{printable(domain_name(domain))} is imported at opset {opset}, "
        f"but {runtime.label} loads {_span(runtime.opsets[domain])}."
    )
    problem = Problem("runtime-opset", message, f"convert the model with {convert_command(runtime)}.")
    return _naming_a_release(
        problem, runtime, "loads it", lambda each: opset in runtime.at(each).opsets.get(domain, ())
    )


def _unused_initializers(model: BoundModel) -> Iterator[tuple[str, ...]]:
    graphs = [each for each in model.graph.blocks() if isinstance(each, BoundGraph)]
    used = {name for graph in graphs for node in graph.nodes for name in node.inputs}
    used.update(info.name for graph in graphs for info in (*graph.proto.input, *graph.proto.output))
    for graph in graphs:
        unused = (each.name for each in graph.proto.initializer if each.name not in used)
        yield from (graph.path.named("initializer", name).steps for name in unused)


def _span(versions: range) -> str:
    return f"only {versions[0]}" if len(versions) == 1 else f"{versions[0]} to {versions[-1]}"


def _absence(node: BoundNode, model: BoundModel, runtime: Runtime) -> Problem | None:
    """For a node without a schema, or of a domain that the runtime lacks."""
    name, domain, op_type = runtime.label, quoted(domain_name(node.domain)), quoted(node.op_type)
    if runtime.knows((node.domain, node.op_type)):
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


def _tolerated(steps: tuple[str, ...], found: Diagnostic, runtime: Runtime) -> Diagnostic:
    kinds = runtime.tolerate.get(found.code)
    if found.severity != "error" or kinds is None or (kinds and (*steps, "graph")[0].split()[0] not in kinds):
        return found
    hint = f"{runtime.label} runs the model all the same, and {convert_command(runtime)} mends what it can."
    return found._replace(severity="warning", hint=hint)


def _refused(found: Diagnostic, runtime: Runtime) -> Diagnostic:
    if found.severity == "error" or found.code not in runtime.refuse:
        return found
    return found._replace(code=runtime.code(found.code), severity="error", hint=runtime.refuse[found.code])
