"""A graph that is written in the language of bodies, as an example's attribute is."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.bodies.emitter import NodeEmitter
from onnxdefs.model.names import Names, rename_graph
from onnxdefs.proto import GraphProto
from onnxdefs.registry import Registry
from onnxdefs.rules.bodies import BodyProgram, Subgraph, Undecided
from onnxdefs.rules.program import Program
from onnxdefs.rules.scope import EMITTER
from onnxdefs.rules.syntax import RuleError
from onnxdefs.schema import OpSchema
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation


def graph_from_text(text: str, opsets: Mapping[str, int], registry: Registry, names: Names) -> GraphProto:
    """The graph of one `def`. Its values get fresh names. Raises ValueError."""
    program, emitter = Program(OpSchema("Graph", "", 1)), NodeEmitter(registry, opsets)
    scope = program.scope((), {}, ())
    scope["opset"], scope[EMITTER] = next(iter(opsets.values())), emitter
    try:
        BodyProgram(program, text).run(scope)
        defined = [value for value in scope.values() if isinstance(value, Subgraph)]
        if len(defined) != 1 or emitter.nodes:
            raise ValueError("a graph is written as one `def`")
        graph = emitter.graph(defined[0])
    except (RuleError, Undecided, Violation, OverBudget, RuleFault) as error:
        raise ValueError(str(error) or "the graph takes too many steps to build") from None
    final = {stand_in: names.fresh(wish) for stand_in, wish in emitter.wishes.items()}
    rename_graph(graph, final.__getitem__)
    return graph
