"""Inference through a graph, its subgraphs and the functions that it calls."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.functions import FunctionTable
from onnxdefs.model.nodes import Binder, Block, BoundFunction, BoundGraph, BoundNode
from onnxdefs.model.ordering import in_order
from onnxdefs.model.reading import bind_function
from onnxdefs.model.scopes import Values
from onnxdefs.proto import AttributeProto
from onnxdefs.proto.files import FilePath
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, counted, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH, MAX_GRAPH_DEPTH, MAX_NESTED_VISITS
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.claims import Claims, SharedClaims
from onnxdefs.shape_inference.context import run_function
from onnxdefs.shape_inference.data_dims import DataDims
from onnxdefs.shape_inference.declarations import Blame, Trust, with_named_dims
from onnxdefs.shape_inference.demands import Demands
from onnxdefs.shape_inference.frames import Frame, TypedNode, Visit
from onnxdefs.shape_inference.natives import NATIVES
from onnxdefs.shape_inference.nodes import Answer, Inferred, Manner, answer_for
from onnxdefs.shape_inference.stored import with_fetched
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.values.polynomials import next_serial
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, forget_symbols

if TYPE_CHECKING:
    from onnxdefs.shape_inference.terms import RuntimeRules

FAULTS_OF_ANY_SHAPE = (
    "type-constraint",
    "type-mismatch",
    "declared-type",
    "attribute-value",
    "subgraph-signature",
)

_FOR_ONE_NODE = Trust(shapes=True)


class Walk:
    """One inference. It goes on past errors: the outputs of a faulty node are simply less known."""

    def __init__(
        self,
        symbols: Symbols,
        functions: FunctionTable | None = None,
        trust: Trust = _FOR_ONE_NODE,
        *,
        model_path: FilePath | None = None,
        names_dims: bool = False,
        runtime_rules: RuntimeRules | None = None,
        keeps_nodes: bool = False,
        sorts: bool = False,
    ) -> None:
        self.symbols, self.functions, self.trust = symbols, functions or FunctionTable(), trust
        self.data_dims = DataDims(symbols.names if names_dims else None)
        self.places: dict[Path, tuple[Block, Values]] = {}
        """The types in each graph and call of the model, in the order in which they are met."""
        self.evidence = SharedClaims(symbols, trust, model_path)
        self._manner = Manner(trust.only_premises, trust.faulty_nodes)
        self.visits: dict[Block, Visit] = {}
        """The types in each graph outside functions. In a function they differ from call to call."""
        self.in_calls: list[tuple[Block, Values]] = []
        """The types in each call of a model-local function, and in the subgraphs of that call."""
        self.demands = Demands()
        self.typed: list[TypedNode] = []
        """With `keeps_nodes`, each node that was met."""
        self.misfits: dict[BoundNode, bool] = {}
        """For each node with subgraphs, whether one that need not run does not fit the shapes around it."""
        self.met_untyped = False
        """Whether a node read a value of which nothing was known, as it does if its producer comes later."""
        self._runtime_rules, self._keeps_nodes, self._sorts = runtime_rules, keeps_nodes, sorts
        self._answers: dict[tuple[Form, Inputs], Answer] = {}
        self._calls: dict[object, tuple[Inferred, Findings, Demands, Values]] = {}
        self._nested_visits = 0

    def values_in(self, block: Block) -> Values:
        return self.visits[block].values if block in self.visits else Values()

    def graph(
        self, graph: BoundGraph, frame: Frame, outer: Values | None = None, inputs: Sequence[ValueType] = ()
    ) -> list[ValueType]:
        visit = Visit(Values(outer), set(), frame.runs)
        claims = Claims(graph, visit, frame, self.evidence)
        self._note(frame.path(graph.path), graph, visit.values, frame)
        claims.start(inputs)
        self.block(graph, frame, visit.values, claims)
        if not frame.callers:
            self.visits[graph] = visit
        elif frame.callers[-1] in self.functions:
            self.in_calls.append((graph, visit.values))
        return [visit.values.type_of(info.name) for info in graph.proto.output[:]]

    def block(self, block: Block, frame: Frame, values: Values, claims: Claims | None = None) -> None:
        """Add the types of a block's nodes to `values`. Without `claims`, what it declares is ignored."""
        answers, arguments, declared = self._answers, frame.arguments, claims.declared if claims else {}
        type_of, keeps_nodes, blind = values.__getitem__, self._keeps_nodes, self.evidence.blind
        # This loop sets the speed of inference. About half of a model's nodes repeat an earlier question.
        for node in in_order(block) if self._sorts else block.nodes:
            types = []  # `map`, `zip` and `enumerate` each cost more than a loop over so few names.
            for name in node.inputs:
                types.append(type_of(name))
            inputs = tuple(types)
            form = node.form if arguments is None else node.form.called_with(inputs, arguments)
            if (answer := answers.get((form, inputs))) is None:
                answer = self._answer(node, form, inputs, frame, values)
            outputs, problems, demanded = answer
            if problems:
                frame.report(node, problems)
                if any(problem.code == "not-inferred" or problem.level == "error" for problem in problems):
                    blind.update(filter(None, node.outputs))
            if demanded and frame.demands:
                frame.demands.add(demanded, node, frame.calls)
                outputs = list(map(frame.demands.applied_to, outputs))
            index = -1  # As above.
            for name in node.outputs:
                index += 1
                if name:
                    shape = (known := outputs[index]).shape
                    if shape is UNKNOWN or blind or name in declared or UNKNOWN in shape:
                        known = claims.settled(name, known, node) if claims else known
                        known = with_named_dims(self.data_dims.passed_on(known, node, index, inputs))
                    values[name] = known
            if keeps_nodes:
                self.typed.append(TypedNode(node, form, inputs, values.of(node.outputs), frame))

    def node(self, node: BoundNode, form: Form, inputs: Inputs, frame: Frame, values: Values) -> Inferred:
        """One node, among `values`. `inputs` must be a tuple."""
        outputs, problems, _ = self._answer(node, form, inputs, frame, values)
        return Inferred(outputs, problems)

    def _answer(self, node: BoundNode, form: Form, inputs: Inputs, frame: Frame, values: Values) -> Answer:
        if ANYTHING in inputs:
            self.met_untyped = True
        if form.signature is None:
            if function := self.functions.called_by(node):
                return *self.call(function, inputs, form.attributes, len(form.wanted), frame, node.path), []
            return self._without_schema(node, form, inputs, frame, values)
        schema, program, fallback = form.signature.schema, form.signature.program, None
        if program.is_partial or schema._inference_function:
            fallback = partial(self._without_rules, node, form, inputs, frame, values)
        model_path, data_dims, requests = self.evidence.model_path, self.data_dims, self.data_dims.requests
        read = with_fetched(form, model_path) if model_path and form.listed else form
        data_dim = partial(data_dims.dim, node, form, values)
        answer = answer_for(read, inputs, fallback, self._manner, data_dim)
        if self._runtime_rules and not frame.in_body:
            answer = self._runtime_rules.apply(form, inputs, answer)
        if data_dims.requests > requests:  # Other values of the same types get other symbols.
            return answer
        # A subgraph may read the values around it, and a Python function anything at all.
        if form is node.form and not (form.has_graphs or schema._inference_function):
            self._answers[form, inputs] = answer
        return answer

    def _without_schema(
        self, node: BoundNode, form: Form, inputs: Inputs, frame: Frame, values: Values
    ) -> Answer:
        """An operator that a runtime adds is seen through, but only that runtime finds fault with it."""
        if stand_in := node.form.stand_in:
            outputs, problems, demanded = self._answer(node, form.under(stand_in), inputs, frame, values)
            if not problems:
                return outputs, (), demanded
        return [ANYTHING] * len(form.wanted), (), [("unknown-operator", UNKNOWN)]

    def _without_rules(
        self, node: BoundNode, form: Form, inputs: Inputs, frame: Frame, values: Values, scope: Scope
    ) -> Sequence[ValueType]:
        """The outputs by a Python function, by a native rule, or through the operator's body."""
        attempts: dict[str, tuple[Findings, Demands, Truth]] = {}

        def infer_graph(name: str, inputs: Sequence[ValueType], runs: Truth = UNKNOWN) -> list[ValueType]:
            graph, demands, may_run = node.graphs.get(name), Demands(), frame.runs and runs is not False
            inner = frame._replace(findings=Findings(), depth=frame.depth + 1, runs=may_run, demands=demands)
            if graph is None or not self._may_enter(graph, inner, frame.findings):
                return [ANYTHING] * len(form.attributes[name].g.output)
            attempts[name], mark = (inner.findings, demands, runs), next_serial()
            return [forget_symbols(known, mark) for known in self.graph(graph, inner, values, inputs)]

        try:
            memory, report = frame.memories.setdefault(node, []), partial(frame.report, node)
            return self._fallback(Call(node, form, inputs, infer_graph, memory, report), scope, frame)
        finally:
            if self.trust.unbound and node.schema and node.schema.rules.native == "if":
                open_branches = [findings for findings, _, runs in attempts.values() if runs is UNKNOWN]
                _excuse_avoidable(open_branches, self.trust.unbound)
            is_misfit = any(_is_misfit(findings, runs) for findings, _, runs in attempts.values())
            if is_misfit or not frame.callers:  # One call of a function is enough.
                self.misfits[node] = is_misfit
            for findings, _, runs in attempts.values():
                frame.findings.absorb(findings, FAULTS_OF_ANY_SHAPE if runs is False else None)
            if frame.demands and node.schema:
                graphs = [(demands, runs) for _, demands, runs in attempts.values()]
                frame.demands.absorb(graphs, are_alternatives=node.schema.rules.native == "if")

    def _fallback(self, call: Call, scope: Scope, frame: Frame) -> Sequence[ValueType]:
        assert call.form.signature is not None
        schema = call.form.signature.schema
        if schema._inference_function:
            return run_function(schema._inference_function, call)
        if schema.rules.native:
            # A graph that came as a function's argument reads the names of another scope.
            passed = any(each.ref_attr_name and each.type == each.GRAPH for _, each in call.node.form.listed)
            return () if passed else NATIVES[schema.rules.native](call, scope)
        from onnxdefs.bodies.building import BodyDeclines, BodyError, function_for  # Few models need it.

        try:
            function = bind_function(
                function_for(call.form, call.inputs), Binder(call.form.signature.registry, {})
            )
        except BodyDeclines:
            return ()
        except BodyError as error:
            raise RuleFault(str(error)) from error
        inner = frame._replace(findings=Findings(), demands=(demands := Demands()), in_body=True)
        outputs, _ = self.call(function, call.inputs, {}, call.output_count, inner, call.node.path)
        for found in inner.findings.errors:
            raise Violation(found.code, f"In the body of {schema.name}, at {found.op_type}: {found.message}")
        needed = (*demands.premises.items(), *demands.sure.items())
        scope.demands += [(origin.code, condition) for condition, origin in needed]
        return outputs

    def call(
        self,
        function: BoundFunction,
        inputs: Inputs,
        attributes: Mapping[str, AttributeProto],
        output_count: int,
        frame: Frame,
        place: Path,
    ) -> Inferred:
        """The outputs of a call at `place`. Calls with the same types and attributes share one inference."""
        proto, unknown = function.proto, [ANYTHING] * output_count
        for kind, count, most in (
            ("input", len(inputs), len(proto.input)),
            ("output", output_count, len(proto.output)),
        ):
            if count > most:
                message = f"{quoted(proto.name)} has {counted(most, kind)}, but the call has {count}."
                return Inferred(unknown, [Problem("function-call", message)])
        question = (
            function,
            tuple(inputs),
            *[(name, each.SerializeToString()) for name, each in attributes.items()],
        )
        path = Path((*frame.calls, *place.steps), function.path.steps)
        if question not in self._calls:
            arguments = {default.name: default for default in proto.attribute_proto[:]} | dict(attributes)
            calls, callers = path.calls, (*frame.callers, function)
            inner = Frame(
                Findings(),
                {},
                calls,
                arguments,
                callers,
                frame.depth,
                demands=(demands := Demands()),
                in_body=frame.in_body,
            )
            if function in frame.callers or not self._may_enter(function, inner, frame.findings):
                return Inferred(unknown)  # The checker reports recursion.
            values, mark = Values(), next_serial()
            values.update(dict.fromkeys(proto.input))
            values.update(zip(proto.input, inputs, strict=False))
            # A function's value_info describes one traced call, and need not hold for this one.
            self._note(path, function, values, frame)
            self.block(function, inner, values)
            if function in self.functions:
                self.in_calls.append((function, values))
            outputs = [forget_symbols(values.type_of(name), mark) for name in proto.output]
            self._calls[question] = Inferred(outputs), inner.findings, demands, values
        answer, findings, demands, values = self._calls[question]
        self._note(path, function, values, frame)
        frame.findings.absorb(findings)
        if frame.demands:
            frame.demands.absorb([(demands, True)])
        return answer

    def _note(self, path: Path, block: Block, values: Values, frame: Frame) -> None:
        if not frame.in_body:
            self.places[path] = block, values

    def _may_enter(self, block: Block, frame: Frame, findings: Findings) -> bool:
        self._nested_visits += len(block.place.protos) + 10
        if self._nested_visits > MAX_NESTED_VISITS:
            limit = f"{MAX_NESTED_VISITS} nodes in subgraphs and calls"
        elif frame.depth > MAX_GRAPH_DEPTH or len(frame.callers) > MAX_CALL_DEPTH:
            limit = f"{MAX_GRAPH_DEPTH} nested graphs or {MAX_CALL_DEPTH} nested calls"
        else:
            return True
        findings.add(Path(), Problem("not-inferred", f"Inference stopped at its limit of {limit}."))
        return False


def _is_misfit(findings: Findings, runs: Truth) -> bool:
    """A false declaration is mended in a graph that may run, and stays in one that never does."""
    errors = (found for found in findings.errors if runs is False or not found.code.startswith("declared"))
    return runs is not True and any(errors)


def _excuse_avoidable(branches: Sequence[Findings], unbound: Blame) -> None:
    """Sizes that break one branch are no error while a run can take the other."""

    def excused(steps: tuple[str, ...], found: Diagnostic) -> Diagnostic:
        if found.severity != "error" or steps in unbound.places:
            return found
        return found._replace(severity="warning", hint="at these sizes, a run must take the other branch.")

    if not all(findings.errors for findings in branches):
        for findings in branches:
            findings.revise(excused)


def needs_more_than_rules(schema: OpSchema) -> bool:
    """Whether a Python function, a native rule or the operator's body gives the outputs."""
    return bool(schema._inference_function) or program_of(schema).is_partial
