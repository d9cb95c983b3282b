"""Replacing function operators and calls of model-local functions by their bodies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import TypeVar, overload

from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.nodes import BoundFunction, BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import FilePath, Message, ModelSource, copy_of
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.registry.overlay import drop_limits
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH
from onnxdefs.rewriting.driver import Driver
from onnxdefs.rewriting.errors import ConversionError, copying_names
from onnxdefs.rewriting.goals import Goal, additions_to
from onnxdefs.rewriting.headers import set_imports
from onnxdefs.rewriting.mending import Mended
from onnxdefs.rewriting.offers import Pass
from onnxdefs.rewriting.originals import Original
from onnxdefs.rewriting.passes.inlining import Expanding, Inlining
from onnxdefs.rewriting.plans import require_room
from onnxdefs.rewriting.splicing import Splicer, read_in_training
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
    expansion = Expansion(copy_of(model), registry, only, keep, functions, model)
    expansion.run()
    for remark in (*(f"Mended {each}." for each in expansion.mended), *expansion.remarks):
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
        origin: object = None,
    ) -> None:
        """`origin` may be the model's file."""
        self.model, self.registry, self.only_functions = model, registry, functions
        self.only, self.keep = ({names} if isinstance(names, str) else set(names) for names in (only, keep))
        self.inlined: Counter[str] = Counter()
        """How often each operator or function was inlined."""
        self.left: dict[Path, str] = {}
        """Why a node stays, by its place."""
        self.caveats: dict[str, None] = {}
        self.mended: list[Mended] = []
        if registry.runtime:
            drop_limits(registry := registry.copy())
        self._bound = BoundModel(model, registry, origin)
        self._goal = Goal({}, additions=additions_to(registry))

    @property
    def remarks(self) -> list[str]:
        return [*self.left.values(), *self.caveats]

    def run(self) -> None:
        self._check_choices()
        try:
            with copying_names():
                self._check_functions()
                source = Original(self._bound)
                self._bound, self.mended, self._goal = (
                    source.model,
                    source.mended,
                    self._goal.at(source.model.opsets),
                )
                if all(self._round() for _ in range(2 * MAX_CALL_DEPTH)):
                    rounds = f"{2 * MAX_CALL_DEPTH} rounds"
                    raise ExpansionError(f"The bodies still nest after {rounds}; one of them uses itself.")
        except ConversionError as error:
            raise ExpansionError(str(error)) from None
        self._drop_unused_functions()
        self._note_namesakes()

    def _check_functions(self) -> None:
        graph, functions = self._bound.graph, self._bound.functions
        for _, problem in functions.problems():
            raise ExpansionError(problem.message)
        if chosen := {
            each for each in functions.listed if self._is_chosen(each.proto.name, each.proto.domain)
        }:
            require_room(
                functions.inlined_size(graph, chosen), functions.inlined_size(graph, chosen, _own_bytes)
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
        model = self._bound
        self.left.clear()
        if any(self._function_of(node) for _, node in model.graph.walk()):
            return self._apply(Inlining(self._goal, self._function_of))
        has_bodies = any(self._has_body(node) for _, node in model.graph.walk())
        return has_bodies and not self.only_functions and self._apply(Expanding(self._goal, self._has_body))

    def _apply(self, layer: Pass) -> bool:
        model, walk = self._bound, walk_model(self._bound, Findings())
        plan = Driver(self._goal, walk).plan(model.graph, walk.values_in(model.graph), passes=[layer])
        for node, refusal in plan.refusals.items():
            if refusal.is_fault or node.schema is None:
                raise ExpansionError(f"{node.path}: {refusal.reason}")
            self.left[node.path] = f"{node.path} stays. {refusal.reason}"
        for node, recipe in plan.recipes.items():
            self.inlined[operator_name(node.schema) if node.schema else node.op_type] += 1
            self.caveats.update(
                dict.fromkeys(f"{node.op_type}: {each}" for each in recipe.caveats if isinstance(each, str))
            )
        tally = plan.commit(Splicer.of(model), read_in_training(model))
        set_imports(self.model, self._goal.opsets, tally.domains - model.opsets.keys())
        self._bound = BoundModel(self.model, model.registry, model.path)
        return bool(plan.recipes)

    def _drop_unused_functions(self) -> None:
        """Drop the functions that were chosen for inlining and that nothing calls any more."""
        model, listed = self._bound, self._bound.functions.listed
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
