"""Mending what real tools write, where the nodes leave no doubt of the meaning."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, MutableSequence
from typing import NamedTuple, TypeVar

from onnxdefs.model.names import Names, defined_in, rename_graph
from onnxdefs.model.nodes import Block, BoundGraph
from onnxdefs.model.ordering import in_order
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import Message
from onnxdefs.proto.value_types import is_complete, read_type, write_type
from onnxdefs.reporting.diagnostics import as_text, counted, quoted
from onnxdefs.rewriting.splicing import reorder
from onnxdefs.shape_inference.annotating import misdeclared, withdraw
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import map_dims, without_value

M = TypeVar("M", bound=Message)

_NAMES_SHOWN = 3


class Mended(NamedTuple):
    """One kind of flaw, and the names of the parts that had it."""

    flaw: str
    cure: str
    names: list[str]

    def __str__(self) -> str:
        shown = [*map(quoted, self.names[:_NAMES_SHOWN]), *["..."] * (len(self.names) > _NAMES_SHOWN)]
        return f"{counted(len(self.names), self.flaw)}: {self.cure} ({', '.join(shown)})"


def mend_structure(model: BoundModel, codes: set[str]) -> tuple[BoundModel, list[Mended]]:
    """Cure what causes findings with these codes, in place. Gives the model as it then reads."""
    mended = []
    for causes, flaw, cure, mend in _MENDS:
        if not codes.isdisjoint(causes) and (names := list(mend(model))):
            mended.append(Mended(flaw, cure, names))
            model = BoundModel(model.proto, model.registry, model.path)
    return model, mended


def mend_declarations(model: BoundModel, walk: Walk) -> list[Mended]:
    """Leave no declaration that the walk shows to be false or too narrow, and no output without a rank."""
    false, narrow, missing = list[str](), list[str](), list[str]()
    interface = list(model.proto.graph.output)
    for _, info, known, is_false in list(misdeclared(walk)):
        (false if is_false else narrow).append(info.name)
        withdraw(info, known)
    for info in interface:
        known, declared = walk.values_in(model.graph).type_of(info.name), read_type(info.type)
        lacks = not is_complete(declared) or (declared.shape is UNKNOWN and known.shape is not UNKNOWN)
        if is_complete(known) and (lacks or info.name in (*false, *narrow)):
            write_type(without_value(known), info.type)
            missing += [info.name] * lacks
    kinds = (
        Mended("false declaration", "corrected", false),
        Mended("stale declaration", "widened", narrow),
        Mended("undeclared output", "declared", missing),
    )
    return [each for each in kinds if each.names]


def guard_declarations(model: BoundModel, walk: Walk) -> None:
    """A runtime infers less than we do, and trusts more. What it makes of new nodes must be right too."""
    results = {id(info): info for info in model.proto.graph.output}
    if any(
        known.shape is UNKNOWN or set(map(type, known.shape)) - {int}
        for known in walk.symbols.inputs.values()
    ):
        walk.evidence.is_stale = True  # It would fold a new Shape node to a size that nothing confirms.
        for graph, info, known, _ in list(misdeclared(walk)):
            if id(info) not in results or any(info.name in node.inputs for _, node in graph.walk()):
                withdraw(info, known)
    scans = (node for _, node in model.graph.walk() if node.schema and node.schema.rules.native == "scan")
    for body in (graph for node in scans for graph in node.graphs.values()):
        for info in (each for each in body.proto.output if read_type(each.type).shape is UNKNOWN):
            if is_complete(known := walk.values_in(body).type_of(info.name)):
                write_type(map_dims(known, lambda dim: UNKNOWN), info.type)


def _blocks(model: BoundModel) -> Iterator[Block]:
    """Each after those inside it."""
    return (block for top in (model.graph, *model.functions.listed) for block in top.blocks())


def _graphs(model: BoundModel) -> Iterator[BoundGraph]:
    return (block for block in _blocks(model) if isinstance(block, BoundGraph))


def _drop_repeats(field: MutableSequence[M], key: Callable[[M], Hashable]) -> list[M]:
    """The last of equal items stays, as the one that runtimes read."""
    keys = list(map(key, field))
    last = {each: index for index, each in enumerate(keys)}
    return [field.pop(index) for index in reversed(range(len(keys))) if last[keys[index]] != index][::-1]


def _content(message: Message) -> bytes:
    return message.SerializeToString()


def _doubled_declarations(model: BoundModel) -> Iterator[str]:
    for block in _blocks(model):
        yield from (info.name for info in _drop_repeats(block.proto.value_info, lambda info: info.name))


def _doubled_values(model: BoundModel) -> Iterator[str]:
    for graph in _graphs(model):
        yield from (tensor.name for tensor in _drop_repeats(graph.proto.initializer, _content))
    yield from (info.name for info in _drop_repeats(model.proto.graph.input, _content))


def _doubled_entries(model: BoundModel) -> Iterator[str]:
    yield from (entry.key for entry in _drop_repeats(model.proto.metadata_props, _content))
    for _, node in model.walk():
        yield from (each.name for each in _drop_repeats(node.proto.attribute, _content))


def _empty_declarations(model: BoundModel) -> Iterator[str]:
    for infos in (block.proto.value_info for block in _blocks(model)):
        for index, info in reversed(list(enumerate(infos))):
            if not (info.name and is_complete(read_type(info.type))):
                yield infos.pop(index).name


def _nameless_graphs(model: BoundModel) -> Iterator[str]:
    for graph in (each for each in _graphs(model) if not each.proto.name):
        graph.proto.name = graph.path.steps[-1] if graph.path.steps else "main"
        yield graph.proto.name


def _doubled_node_names(model: BoundModel) -> Iterator[str]:
    for block in _blocks(model):
        names, seen = Names(node.name for node in block.nodes), set()
        for node in (each for each in block.nodes if each.name):
            if node.name in seen:
                yield node.name
                node.proto.name = names.fresh(as_text(node.name))
            seen.add(node.name)


def _shadowing_values(model: BoundModel) -> Iterator[str]:
    names = Names(name for graph in _graphs(model) for name in defined_in(graph.proto))

    def within(block: Block, outer: set[str]) -> Iterator[str]:
        own = {name for node in block.nodes for name in node.outputs}
        given = [*block.proto.input, *getattr(block.proto, "initializer", ())]
        given = [each if isinstance(each, str) else each.name for each in given]
        for graph in (graph for node in block.nodes for graph in node.graphs.values()):
            yield from within(graph, outer.union(own, given))
        if isinstance(block, BoundGraph) and (
            new := {each: names.fresh(each) for each in given if each in outer}
        ):
            rename_graph(block.proto, lambda name: new.get(name, name))
            yield from new

    for top in (model.graph, *model.functions.listed):
        yield from within(top, set())


def _unsorted_nodes(model: BoundModel) -> Iterator[str]:
    for block in _blocks(model):
        if (nodes := in_order(block)) != block.nodes:
            ranks = {node: rank for rank, node in enumerate(nodes)}
            reorder(block, [ranks[node] for node in block.nodes])
            yield block.proto.name


def _missing_imports(model: BoundModel) -> Iterator[str]:
    """Only a domain with a single opset leaves no choice."""
    used = {node.domain for _, node in model.graph.walk()} - model.opsets.keys()
    for name in sorted(used & model.registry.domains.keys()):
        if len(opsets := model.registry.domains[name].opsets) == 1:
            model.proto.opset_import.add(domain=name, version=opsets[0])
            yield name


_MENDS: list[tuple[tuple[str, ...], str, str, Callable[[BoundModel], Iterator[str]]]] = [
    (("duplicate-value-info",), "doubled declaration", "dropped", _doubled_declarations),
    (("duplicate-value",), "doubled value", "dropped", _doubled_values),
    (("duplicate-metadata", "duplicate-attribute"), "doubled setting", "dropped", _doubled_entries),
    (("missing-name", "invalid-type"), "empty declaration", "dropped", _empty_declarations),
    (("missing-name",), "nameless graph", "named", _nameless_graphs),
    (("duplicate-node-name",), "doubled node name", "made unique", _doubled_node_names),
    (("shadowed-value", "duplicate-value", "node-order"), "shadowing value", "renamed", _shadowing_values),
    (("node-order",), "unsorted graph", "sorted", _unsorted_nodes),
    (("opset-import",), "missing import", "added", _missing_imports),
]
