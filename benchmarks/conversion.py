"""How much `convert` converts, whether it is right, and what it costs.

    python benchmarks/conversion.py [models] [flawed] [deployed] [runtime] [speed] [growth]

A result is wrong if onnx's full check refuses it, or if onnxruntime gives other numbers, with its
default options or without its optimizer. The standard's test cases are measured by conversion_cases.py,
and random nodes by conversion_random.py.
"""

import math
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

import onnx
import onnx.version_converter

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import onnxdefs
from tests.support import runtimes
from tests.support.converting import converted, fault_in, random_feeds, recorded_feeds, validity_fault
from tests.support.flaws import flawed_copies
from tests.support.judging import same_values
from tests.support.models import DEPLOYED, MODELS, ROOT, facts_of, feeds_for
from tests.support.standard_cases import plain_cases

OPSETS = (11, 13, 17, 21, 26)
ROUNDS = 15


def outcome(convert, model, feeds, name, **tolerances):
    try:
        result = convert()
    except Exception as error:  # onnx's converter raises many kinds.
        if isinstance(error, onnxdefs.ConversionError):
            print(f"  refused: {name}: {error.diagnostics[0].message}")
        return "refused"
    if (fault := fault_in(result, model, feeds, **tolerances)) and name:
        print(f"  WRONG: {name}: {fault:.200}")
    return "wrong" if fault else "right"


def report(title, counts):
    share = counts["right"] / counts.total()
    print(f"{title}: {counts['right']} of {counts.total()} right ({share:.0%}), {counts['wrong']} wrong")


def models():
    cases = Counter()
    for path in sorted((ROOT / "tests/data/conversions").glob("*.onnx")):
        model, facts = onnx.load(path), facts_of(path)
        feeds = random_feeds(model)
        found = outcome(lambda m=model, f=facts: converted(m, f["target"]), model, feeds, path.stem)
        cases["right" if found == ("right" if facts["possible"] else "refused") else "wrong"] += 1
    report("Tricky cases", cases)
    ours, theirs = Counter(), Counter()
    for path in MODELS:
        model, feeds = onnx.load(path), recorded_feeds(path)
        for opset in OPSETS:
            ours[
                outcome(lambda m=model, n=opset: converted(m, n), model, feeds, f"{path.stem} to {opset}")
            ] += 1
            peer = onnx.version_converter.convert_version
            theirs[outcome(lambda m=model, n=opset, f=peer: f(m, n), model, feeds, "")] += 1
    report(f"Exported models to {OPSETS}", ours)
    report("The same by onnx", theirs)


def flawed():
    """The stale copies declare the sizes of the second recorded run, and all are fed those of the first."""
    counts = Counter()
    for path in MODELS:
        model, feeds = onnx.load(path), recorded_feeds(path)
        shapes = {
            name: each.shape for name, each in feeds_for(model, facts_of(path)["runs"][1]["dims"]).items()
        }
        for flaw, copy in flawed_copies(model, shapes).items():
            for opset in (11, 21):
                counts[
                    outcome(partial(converted, copy, opset), model, feeds, f"{flaw} {path.stem} to {opset}")
                ] += 1
    report("Stale, doubled and unsorted copies to 11 and 21", counts)


def deployed():
    counts = Counter()
    for path in DEPLOYED:
        model = onnx.load(path)
        if any(node.domain == "com.microsoft" for node in model.graph.node):
            feeds = recorded_feeds(path)
            counts[
                outcome(lambda m=model: converted(m, 21, standard=True), model, feeds, path.stem, atol=2e-3)
            ] += 1
    report("Deployed models to standard opset 21", counts)


def runtime():
    """Cases with inputs that onnxruntime cannot be fed from NumPy count as loaded, and are not compared."""
    counts = Counter()
    for case in (each for each in plain_cases() if not loads(each.model)):
        try:
            result = converted(case.model, runtime="onnxruntime")
        except onnxdefs.ConversionError:
            counts["refused"] += 1
            continue
        if not loads(result):
            counts["still not loaded"] += 1
            print(f"  not loaded: {case.name}")
            continue
        answer = runtimes.run_onnxruntime(result, case.feeds, optimizer=True)
        if (
            answer.error
            or onnxdefs.get_schema(case.operator, domain=case.model.graph.node[-1].domain).non_deterministic
        ):
            counts["loaded, not compared"] += 1
        elif same_values(answer.result, list(case.outputs), case.rtol, max(case.atol, 1e-6)):
            counts["loaded, right"] += 1
        else:
            counts["loaded, WRONG"] += 1
            print(f"  WRONG: {case.name}")
        if (fault := validity_fault(result)) and not validity_fault(case.model):
            print(f"  INVALID: {case.name}: {fault:.200}")
    print(f"Of {counts.total()} cases that onnxruntime does not load: {dict(counts)}")


def loads(model):
    import onnxruntime

    onnxruntime.set_default_logger_severity(4)
    try:
        return bool(onnxruntime.InferenceSession(model.SerializeToString()))
    except Exception:
        return False


def seconds(*works, rounds=ROUNDS):
    """The least processor time of each. They take turns, so other work on the machine disturbs them alike."""
    least = [math.inf] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = time.process_time()
            work()
            least[index] = min(least[index], time.process_time() - start)
    return least


def speed():
    ratios, checking, converting = {}, 0, 0
    for path in MODELS:
        model = onnx.load(path)
        for opset in OPSETS:
            try:
                check, cost = seconds(partial(onnxdefs.check, model), partial(converted, model, opset))
            except onnxdefs.ConversionError:
                continue
            ratios[f"{path.stem} to {opset}"] = cost / check
            checking, converting = checking + check, converting + cost
    ranked = sorted(ratios, key=ratios.get)
    print(f"Converting costs {converting / checking:.2f} full checks in all, over {len(ratios)} conversions")
    print(f"  median {ratios[ranked[len(ranked) // 2]]:.2f}; above 3: {sum(r > 3 for r in ratios.values())}")
    print("  worst: " + ", ".join(f"{name} {ratios[name]:.1f}" for name in ranked[:-6:-1]))


def blocks(count):
    """Three nodes in four need a change on the way to opset 11."""
    nodes = " ".join(
        f"a{i} = Unsqueeze(x{i}, axes) b{i} = Relu(a{i}) c{i} = Gelu(b{i}) "
        f"x{i + 1} = ReduceMean<keepdims = 0>(c{i}, axes)"
        for i in range(count)
    )
    graph = f"g (float[N, 8] x0) => (float[N, 8] x{count}) <int64[1] axes = {{1}}> {{ {nodes} }}"
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> {graph}')


def growth():
    for count in (250, 2500, 25000):
        (cost,) = seconds(partial(converted, blocks(count), 11), rounds=2)
        print(f"{4 * count} nodes: {cost * 1e6 / (4 * count):.0f} µs a node")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("models", "flawed", "deployed", "runtime", "speed", "growth"):
        globals()[part]()
