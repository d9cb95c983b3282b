"""Replacing function operators and calls of model-local functions by their bodies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial
from typing import TypeVar, overload

from onnxdefs.bodies.building import BodyDeclines, BodyError, body_program, nodes_for
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.names import nesting, nodes_within
from onnxdefs.model.nodes import Binder, Block, BoundFunction, BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto, NodeProto
from onnxdefs.proto.files import MAX_MESSAGE_BYTES, FilePath, Message, ModelSource, copy_of
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH, MAX_EXPANDED_NODES, MAX_WRITTEN_DEPTH
from onnxdefs.rewriting.conversion.driver import Converter
from onnxdefs.rewriting.conversion.errors import ConversionError
from onnxdefs.rewriting.conversion.goals import Goal, additions_to
from onnxdefs.rewriting.conversion.steps import Refusal
from onnxdefs.rewriting.inlining import inlined_call
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.rewriting.splicing import Splicer, declare_outputs
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.naming import is_vendor_schema, operator_name
from onnxdefs.schema.runtimes import RuntimeName
from onnxdefs.shape_inference.models import walk_model

M = TypeVar("M", bound=Message)


class ExpansionError(ValueError):
    """The model cannot be expanded."""


@overload
def expand(
    model: M,
    *,
    only: Collection[str] = (),
    keep: Collection[str] = (),
    functions: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> M: ...
@overload
def expand(
    model: FilePath | bytes,
    *,
    only: Collection[str] = (),
    keep: Collection[str] = (),
    functions: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> ModelProto: ...
def expand(
    model: ModelSource,
    *,
    only: Collection[str] = (),
    keep: Collection[str] = (),
    functions: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> Message:
    """A copy, of the class it was given, with function operators and local functions inlined.

    `only` and `keep` name the operators and functions to inline, or to leave. With `functions`, only local
    functions are inlined. A node stays, with a warning, if its body depends on a type or shape that cannot
    be inferred, or cannot be converted to the model's opset. Raises ExpansionError.
    With `runtime`, a name or a folder, the operators that it adds are inlined too.
    """
    from warnings import warn

    registry = (registry or default_registry()).under(runtime)
    expansion = Expansion(copy_of(model), registry, only, keep, functions)
    expansion.run()
    for remark in expansion.remarks:
        warn(remark, stacklevel=2)
    return expansion.model


class Expansion:
    """Works in rounds, in place. Each round infers the types that the next layer of bodies may need."""

    def __init__(
        self,
        model: ModelProto,
        registry: Registry,
        only: Collection[str],
        keep: Collection[str],
        functions: bool = False,
    ) -> None:
        self.model, self.registry, self.only_functions = model, registry, functions
        self.only, self.keep = ({names} if isinstance(names, str) else set(names) for names in (only, keep))
        self.inlined: Counter[str] = Counter()
        """How often each operator or function was inlined."""
        self.left: dict[Path, str] = {}
        """Why a node stays, by its place."""
        self.caveats: dict[str, None] = {}
        self._bound = BoundModel(model, registry)
        self._opsets = dict(self._bound.opsets)
        self._splicer = Splicer.of(self._bound)
        self._size = sum(1 for _ in self._bound.graph.walk())
        self._bytes = 0
        """How many the bodies have added."""

    @property
    def remarks(self) -> list[str]:
        return [*self.left.values(), *self.caveats]

    def run(self) -> None:
        self._check_choices()
        functions = self._bound.functions
        for _, problem in functions.problems():
            raise ExpansionError(problem.message)
        if chosen := {
            each for each in functions.listed if self._is_chosen(each.proto.name, each.proto.domain)
        }:
            self._check_size(functions.inlined_size(self._bound.graph, chosen))
            self._check_bytes(functions.inlined_size(self._bound.graph, chosen, _own_bytes))
        for _ in range(2 * MAX_CALL_DEPTH):
            self.left.clear()
            try:
                changed = self._round()
            except UnicodeDecodeError:  # Protobuf reads such a name, but does not write it.
                raise ExpansionError("A name that must be copied is not valid UTF-8.") from None
            if not changed:
                self._splicer.sweep(self._bound)
                self._drop_unused_functions()
                self._note_namesakes()
                return
            self._bound = BoundModel(self.model, self.registry)
        raise ExpansionError(
            f"The bodies still nest after {2 * MAX_CALL_DEPTH} rounds; one of them uses itself."
        )

    def _check_choices(self) -> None:
        if not (self.only or self.keep):
            return
        known = [(name, domain) for domain in self.registry.domains for name in self.registry.names(domain)]
        known += [(function.name, function.domain) for function in self.model.functions]
        spellings = {spelling for each in known for spelling in _spellings(*each)}
        for name in sorted((self.only | self.keep) - spellings):
            hint = did_you_mean(name, spellings)
            raise ExpansionError(
                f"There is no operator or function {quoted(name)}{f'; {hint}' if hint else '.'}"
            )

    def _note_namesakes(self) -> None:
        """A bare name that inlined nothing was probably meant for a vendor's operator."""
        idle = self.only - self.inlined.keys()
        for _, node in self._bound.graph.walk() if idle else ():
            schema = node.schema if node.op_type in idle else None
            if (
                schema
                and schema.body
                and self._is_chosen(schema.name, schema.domain)
                and not self._has_body(node)
            ):
                self.caveats[f"To inline {operator_name(schema)}, name it with its domain."] = None

    def _check_size(self, size: int) -> None:
        if size > MAX_EXPANDED_NODES:
            raise ExpansionError(f"The expanded model would exceed the limit of {MAX_EXPANDED_NODES} nodes.")

    def _check_bytes(self, count: int) -> None:
        if count > MAX_MESSAGE_BYTES:
            raise ExpansionError("The expanded model would exceed protobuf's limit of 2 GiB.")

    def _admitted(self, node: BoundNode, body: list[NodeProto]) -> list[NodeProto]:
        """Each body is counted as it is built, before the next one takes more memory."""
        self._bytes += sum(each.ByteSize() for each in body) - node.proto.ByteSize()
        self._check_bytes(self._bytes)
        if (depth := nesting(body)) and depth + len(node.place.path.steps) // 2 > MAX_WRITTEN_DEPTH:
            raise ExpansionError(
                f"The expanded graphs would nest deeper than the limit of {MAX_WRITTEN_DEPTH}."
            )
        return body

    def _is_chosen(self, name: str, domain: str) -> bool:
        spellings = _spellings(name, domain)
        return self.keep.isdisjoint(spellings) and not (self.only and self.only.isdisjoint(spellings))

    def _function_of(self, node: BoundNode) -> BoundFunction | None:
        function = self._bound.functions.called_by(node)
        return function if function and self._is_chosen(node.op_type, node.domain) else None

    def _has_body(self, node: BoundNode) -> bool:
        schema = node.schema
        if not (schema and schema.body and self._is_chosen(schema.name, schema.domain)):
            return False
        # In `only`, a bare name does not reach a vendor's namesake of another operator.
        is_plain = not self.only or operator_name(schema) in self.only or not is_vendor_schema(schema)
        return is_plain or self.registry.domains_with(schema.name) == [schema.domain]

    def _round(self) -> bool:
        """Inline one layer: calls of local functions while there are any, then function operators."""
        graph, before = self._bound.graph, self.inlined.total()
        if any(self._function_of(node) for _, node in graph.walk()):
            for block in graph.blocks():
                calls = ((node, self._function_of(node)) for node in block.nodes)
                self._splice(
                    block,
                    {
                        node: self._admitted(node, self._call(node, function))
                        for node, function in calls
                        if function
                    },
                )
        elif not self.only_functions and any(self._has_body(node) for _, node in graph.walk()):
            goal = Goal(dict(self._opsets), additions=additions_to(self.registry))
            converter = Converter(goal, walk_model(self._bound, Findings()))
            for block in graph.blocks():
                bodies = (
                    (node, self._body(node, block, converter)) for node in block.nodes if self._has_body(node)
                )
                self._splice(
                    block, {node: self._admitted(node, body) for node, body in bodies if body is not None}
                )
        return self.inlined.total() > before

    def _splice(self, block: Block, bodies: Mapping[BoundNode, list[NodeProto]]) -> None:
        if bodies:
            self.inlined.update(
                operator_name(each.schema) if each.schema else each.op_type for each in bodies
            )
            self._size += sum(1 for body in bodies.values() for _ in nodes_within(body)) - len(bodies)
            self._check_size(self._size)
            self._splicer.splice(block, bodies)

    def _body(self, node: BoundNode, block: Block, converter: Converter) -> list[NodeProto] | None:
        schema, walk = node.schema, converter.walk
        assert schema is not None and schema.body is not None
        for problem in node.form.misfits:
            raise ExpansionError(f"{node.path}: {problem.message}")
        values = walk.values_in(block)
        if self._needs_converting(schema):
            return self._converted_body(node, block, converter)
        for graph in node.graphs.values():
            declare_outputs(graph.proto, walk.values_in(graph))
        try:
            fresh = partial(self._splicer.fresh, node)
            return nodes_for(node.form, values.of(node.inputs), node.inputs, node.outputs, fresh)
        except BodyDeclines as error:
            self.left[node.path] = f"{node.path} stays. {error}"
            return None
        except BodyError as error:
            raise ExpansionError(f"{node.path}: {error}") from None

    def _needs_converting(self, schema: OpSchema) -> bool:
        assert schema.body is not None
        is_early = self._opsets[schema.domain] < schema.body.opsets[0]
        is_foreign = not schema.body.imports.items() <= self._opsets.items()
        return is_early or is_foreign or schema._once(body_program).has_subgraphs

    def _converted_body(self, node: BoundNode, block: Block, converter: Converter) -> list[NodeProto] | None:
        """A body that is written for other opsets than the model's, or whose subgraphs need their types."""
        try:
            recipe = converter.expanded(node, block)
        except ConversionError as error:
            raise ExpansionError(f"{node.path}: {error}") from None
        if isinstance(recipe, Refusal):
            if recipe.is_fault:
                raise ExpansionError(f"{node.path}: {recipe.reason}")
            self.left[node.path] = f"{node.path} stays. {recipe.reason}"
            return None
        for domain in sorted(recipe.domains - self._opsets.keys()):
            self._import(domain, converter.goal.opsets[domain])
        self.caveats.update(dict.fromkeys(f"{node.op_type}: {each}" for each in recipe.warnings))
        return recipe.nodes_for(node, self._splicer.fresh)

    def _import(self, domain: str, opset: int) -> None:
        self._opsets[domain] = opset
        self.model.opset_import.add(domain=domain, version=opset)

    def _call(self, node: BoundNode, function: BoundFunction) -> list[NodeProto]:
        proto = function.proto
        if len(node.inputs) > len(proto.input) or len(node.outputs) > len(proto.output):
            raise ExpansionError(
                f"A call of {quoted(proto.name)} has more inputs or outputs than the function."
            )
        nodes = inlined_call(node, proto, partial(self._splicer.fresh, node))
        opsets = {"": self.registry.domain().max_version, **function.binder.opsets}
        if obstacle := self._adopt(nodes, opsets, proto.name):
            raise ExpansionError(obstacle)
        return nodes

    def _adopt(self, nodes: list[NodeProto], opsets: Mapping[str, int], origin: str) -> str | None:
        """Import the domains of inlined nodes. Gives the reason if one would mean something else here."""
        if opsets.items() <= self._opsets.items():
            return None
        for _, node in Binder(self.registry, opsets).block(nodes).walk():
            if (there := opsets.get(domain := node.domain)) is None:
                continue
            if domain not in self._opsets:
                self._import(domain, there)
            if reason := relabelling_obstacle(node.form, here := self._opsets[domain]):
                return (
                    f"The body of {quoted(origin)} is written for {domain_name(domain)} opset {there}, "
                    f"and the model has opset {here}. {reason}"
                )
        return None

    def _drop_unused_functions(self) -> None:
        """Drop the functions that were chosen for inlining and that nothing calls any more."""
        if not self.model.functions:
            return
        model = BoundModel(self.model, self.registry)
        listed = model.functions.listed
        kept = [each for each in listed if not self._is_chosen(each.proto.name, each.proto.domain)]
        used = model.functions.reached_from([model.graph, *model.training_graphs(), *kept]).union(kept)
        for index in reversed([index for index, function in enumerate(listed) if function not in used]):
            del self.model.functions[index]


def _own_bytes(node: BoundNode) -> int:
    return node.proto.ByteSize() - sum(
        inner.proto.ByteSize() for graph in node.graphs.values() for inner in graph.nodes
    )


def _spellings(name: str, domain: str) -> tuple[str, str]:
    return name, f"{domain_name(domain)}.{name}"
