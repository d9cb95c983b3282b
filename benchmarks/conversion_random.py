"""Random nodes of every version of ai.onnx, converted to ten opsets and held to onnxruntime.

python benchmarks/conversion_random.py [NODES FOR EACH VERSION] [SEED] [OPERATOR...]
"""

import sys
import warnings
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import onnx

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import onnxdefs
import tests.operators.generators  # noqa: F401
from tests.operators.drawing import model_of, valid_nodes
from tests.support.converting import validity_fault
from tests.support.judging import element_type, same_values
from tests.support.operators import REGISTRY, history
from tests.support.runtimes import run_onnxruntime

OPSETS = (7, 9, 10, 11, 12, 13, 17, 18, 21, 26)


def samples(schema, count, seed):
    """The valid nodes that onnxruntime runs. Every second one has symbolic dims and fewer constants."""
    for index, (node, draw) in enumerate(islice(valid_nodes(schema, seed), count)):
        model, feeds, _ = model_of(node, draw, index % 2, keeping_ranks=True)
        is_settled = not node.is_open and "onnxruntime" not in node.ruled
        expected = is_settled and run_onnxruntime(model, feeds).result
        if expected and all(isinstance(each, np.ndarray) for each in expected):
            for info, array in zip(model.graph.output, expected, strict=True):
                info.type.CopyFrom(
                    onnx.helper.make_tensor_type_proto(element_type(array), [None] * array.ndim)
                )
            if not validity_fault(model):
                yield model, feeds, expected


def verdicts(model, feeds, expected):
    """One for each opset that gives other nodes, or other versions of them, than the one before."""
    seen = {identity(model, model.opset_import[0].version)}
    for opset in OPSETS:
        with warnings.catch_warnings(record=True, action="always") as caveats:
            try:
                result = onnxdefs.convert(model, opset)
            except onnxdefs.ConversionError:
                yield opset, "refused", ""
                continue
        if (key := identity(result, opset)) not in seen:
            seen.add(key)
            yield opset, *verdict(result, feeds, expected, bool(caveats))


def identity(model, opset):
    versions = (getattr(REGISTRY.find(node.op_type, opset), "since_version", 0) for node in model.graph.node)
    return model.graph.SerializeToString(), *versions


def verdict(result, feeds, expected, has_warned):
    if fault := validity_fault(result):
        return "INVALID", fault
    tolerances = (2e-2, 2e-2) if expected[0].dtype == np.float16 else ()
    for optimizer in (False, True):
        actual, error = run_onnxruntime(result, feeds, optimizer)
        if error or not same_values(actual, expected, *tolerances):
            break
    else:
        return "right", ""
    if has_warned or "NOT_IMPLEMENTED" in (error or ""):
        return "differs as warned" if has_warned else "no kernel", ""
    return ("FAILS", error[-230:]) if error else ("DIFFERS", f"{expected!r:.110} became {actual!r:.110}")


def main(count="10", seed="0", *operators):
    counts, shown = Counter(), set()
    for schema in (each for name in operators or REGISTRY.names() for each in history(name)):
        if schema.deprecated or "seed" in schema.attributes:
            continue
        for model, feeds, expected in samples(schema, int(count), int(seed)):
            for opset, kind, detail in verdicts(model, feeds, expected):
                counts[kind] += 1
                if detail and (kind, schema.label) not in shown:
                    shown.add((kind, schema.label))
                    graph = " ".join(onnx.printer.to_text(model.graph).split())
                    print(f"{kind}: {schema.label} to {opset}: {graph:.500}\n  {' '.join(detail.split())}")
    print(dict(counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
