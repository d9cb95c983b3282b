"""One measurement in a process of its own. `run.py` starts it, and reads the JSON that it prints."""

import json
import resource
import runpy
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

import onnx

import onnxdefs
from onnxdefs import checker, graph, shape_inference, types
from onnxdefs.opsets import v21 as op

HARD_MODELS = str(Path(__file__).parents[1] / "tests/support/scaling.py")


def peer_inference(model):
    from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference

    return lambda: SymbolicShapeInference.infer_shapes(model, auto_merge=True)


def bare_loop(model):
    """The least that Python can do with each node."""

    def read():
        for node in model.graph.node:
            _ = node.op_type, node.input[:], node.output[:]

    return read


WORK = {
    "our_loop": bare_loop,
    "peer_loop": lambda model: partial(onnx.checker.check_model, model),
    "our_basic": lambda model: partial(checker.check_model, model),
    "our_full": lambda model: partial(checker.check_model, model, full_check=True),
    "our_inference": lambda model: partial(shape_inference.infer, model),
    "peer_basic": lambda model: partial(onnx.checker.check_model, model),
    "peer_full": lambda model: partial(onnx.checker.check_model, model, full_check=True),
    "peer_inference": peer_inference,
}


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def calls(name, *paths):
    """Each model once, then each again."""
    first, nodes, done = 0, 0, {}
    for path in paths:
        work = WORK[name](model := onnx.load(path))
        try:
            first += seconds(work)
        except Exception:
            if name.startswith("our"):
                raise
        else:
            done[path] = work
            nodes += node_count(model)
    warm = sum(min(seconds(work) for _ in range(5)) for work in done.values())
    return {"first": first, "warm": warm, "nodes": nodes, "paths": list(done)}


def passes(work, *paths):
    """Both checkers in one process. They take turns, and each turn goes through all the models."""
    models = [onnx.load(path) for path in paths]
    sides = {side: [WORK[f"{side}_{work}"](model) for model in models] for side in ("our", "peer")}
    turns = [{side: sum(map(seconds, checks)) for side, checks in sides.items()} for _ in range(21)]
    return {side: median(turn[side] for turn in turns) / sum(map(node_count, models)) for side in sides}


def node_count(model):
    return len(model.graph.node) + sum(len(each.node) for each in model.functions)


def chain(nodes):
    x = graph.input("x", types.FLOAT, ("N", 8))
    for _ in range(nodes // 4):
        x = op.Add(op.Softsign(op.Transpose(op.Transpose(x))), x)
    return graph.build({"y": x})


def scale(name, nodes):
    """The model is made with onnx's helpers, so that the builder's memory does not count for the others."""
    ends = ([onnx.helper.make_tensor_value_info(f"v{i}", 1, ("N", "N"))] for i in (0, nodes))
    model = onnx.helper.make_model(onnx.helper.make_graph([], "chain", *ends))
    for i in range(int(nodes)):
        model.graph.node.add(
            op_type=("Softsign", "Transpose")[i % 4 > 0], input=[f"v{i}"], output=[f"v{i + 1}"]
        )
    work = partial(chain, int(nodes)) if name == "build" else partial(getattr(onnxdefs, name), model)
    return {"seconds": seconds(work), "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def grown(side, name, size):
    """A full check of one of the models that are built to be hard. A small one loads the schemas first."""
    build, work = runpy.run_path(HARD_MODELS)[name], WORK[f"{side}_full"]
    work(build(1))()
    checks = (work(build(int(size))) for _ in range(3))
    return {"seconds": min(map(seconds, checks))}


def enlarge(source, target):
    """The BERT with a vocabulary large enough to make the file 1.5 GB."""
    model = onnx.load(source)
    table = max(model.graph.initializer, key=lambda tensor: len(tensor.raw_data))
    table.dims[0], table.raw_data = table.dims[0] * 31, table.raw_data * 31
    onnx.save(model, target)
    return {}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
