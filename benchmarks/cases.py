"""Which slips of a backend the suite of `onnxdefs cases --opset 26 --count 20` catches.

    python -m benchmarks.cases [FOLDER] [--list]

With a folder, it judges the cases there and writes none. `--list` prints each miss.
It reads the files with onnx, takes the slips from onnx's schemas, and plants each for real: the model loses
the attribute or the input, or its negative axes become 0. A slip is caught if a case then fails on every
oracle that passed it before.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from onnx import numpy_helper

from onnxdefs.conformance.comparison.differences import arrays_in
from onnxdefs.running import REFERENCE, UNOPTIMIZED, Pool

OPSET = 26
RANDOM = ("Bernoulli", "Multinomial", "Random")
EVERYDAY = (
    "float",
    "float16",
    "double",
    "bool",
    *(f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)),
)
NEVER_NEGATIVE = ("batch_axis", "time_axis", "new_axis", "noop_with_empty_axes")
READERS = {
    "tensor_type": (onnx.TensorProto, numpy_helper.to_array),
    "sequence_type": (onnx.SequenceProto, numpy_helper.to_list),
    "optional_type": (onnx.OptionalProto, numpy_helper.to_optional),
}


class Case(NamedTuple):
    name: str
    model: onnx.ModelProto
    feeds: dict
    outputs: list
    facts: dict


def read_case(folder):
    def read(side, infos):
        for index, info in enumerate(infos):
            message, to_value = READERS[info.type.WhichOneof("value")]
            yield to_value(message.FromString((folder / f"test_data_set_0/{side}_{index}.pb").read_bytes()))

    graph = (model := onnx.load(folder / "model.onnx")).graph
    feeds = dict(zip((info.name for info in graph.input), read("input", graph.input), strict=True))
    facts = json.loads((folder / "data.json").read_bytes())
    return Case(folder.name, model, feeds, list(read("output", graph.output)), facts)


def passes(pool, engine, case):
    outcome = pool.run(engine, case.model, case.feeds)
    got, expected = list(arrays_in(list(outcome.outputs))), list(arrays_in(case.outputs))
    return (
        outcome.ran
        and len(got) == len(expected)
        and all(map(is_close, got, expected, [case.facts] * len(got)))
    )


def is_close(got, expected, facts):
    if got.shape != expected.shape or expected.dtype.kind in "OUS":
        return np.array_equal(got, expected)
    rtol, atol = (0, 0) if expected.dtype.kind in "iub" else (facts["rtol"], facts["atol"])
    return np.allclose(got.astype(complex), expected.astype(complex), rtol, atol, equal_nan=True)


def slips_of(schema):
    """Each as its kind and what it is about."""
    names = [*schema.attributes, *(each.name for each in schema.inputs)]
    first_types = " ".join(schema.inputs[0].types) if schema.inputs else ""
    yield from (("Attributes ignored", name) for name in schema.attributes)
    yield from (
        ("Optional inputs ignored", each.name) for each in schema.inputs if each.option.name == "Optional"
    )
    axes = (name for name in names if name.endswith(("axis", "axes")) and name not in NEVER_NEGATIVE)
    yield from (("Negative axes", name) for name in axes)
    yield from (("Element types missing", name) for name in EVERYDAY if f"tensor({name})" in first_types)


def planted(case, schema, kind, name):
    """The case as a backend with the slip reads it. None if the slip does not touch it."""
    model, feeds = onnx.ModelProto(), dict(case.feeds)
    model.CopyFrom(case.model)
    [node] = model.graph.node
    attribute = next((each for each in node.attribute if each.name == name), None)
    position = next((i for i, each in enumerate(schema.inputs[: len(node.input)]) if each.name == name), None)
    if kind == "Attributes ignored" and attribute:
        node.attribute.remove(attribute)
    elif kind == "Optional inputs ignored" and position is not None:
        node.input[position] = ""
    elif kind == "Negative axes" and attribute:
        attribute.ints[:] = [max(each, 0) for each in attribute.ints]
        if attribute.i < 0:
            attribute.i = 0
    elif kind == "Negative axes" and position is not None:
        for stored in (each for each in model.graph.initializer if each.name == name):
            stored.CopyFrom(numpy_helper.from_array(np.asarray(numpy_helper.to_array(stored).clip(0)), name))
        if name in feeds and feeds[name].min(initial=0) < 0:
            return case._replace(feeds=feeds | {name: np.asarray(feeds[name].clip(0))})
    for output in model.graph.output:
        output.type.Clear()
    return case._replace(model=model) if (node, model.graph.initializer) != parts_of(case.model) else None


def parts_of(model):
    return model.graph.node[0], model.graph.initializer


def first_type(case):
    graph = case.model.graph
    name = graph.node[0].input[0] if graph.node[0].input else ""
    stored = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
    arrays = arrays_in((stored | case.feeds).get(name))
    numbers = [onnx.helper.np_dtype_to_tensor_dtype(each.dtype) for each in arrays]
    return onnx.TensorProto.DataType.Name(numbers[0]).lower() if numbers else None


def catches(pool, case, engines, schema, kind, name):
    if kind == "Element types missing":
        return first_type(case) == name
    slipped = planted(case, schema, kind, name)
    return bool(slipped and engines) and not any(passes(pool, engine, slipped) for engine in engines)


def fault_of(case):
    try:
        onnx.checker.check_model(case.model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return str(error).strip()
    return None


def judge(folder, pool):
    by_operator, results = defaultdict(list), defaultdict(dict)
    for case in map(read_case, sorted(each for each in folder.iterdir() if each.is_dir())):
        engines = [engine for engine in (UNOPTIMIZED, REFERENCE) if passes(pool, engine, case)]
        by_operator[case.model.graph.node[0].op_type].append((case, engines))
        fault = fault_of(case)
        results["Cases that onnx's full check passes"][f"{case.name} {fault}"] = not fault
        results["Cases that onnxruntime or onnx.reference passes"][f"{case.name} {case.facts}"] = bool(
            engines
        )
    names = {each.name for each in onnx.defs.get_all_schemas() if onnx.defs.has(each.name, OPSET, "")}
    for schema in (
        onnx.defs.get_schema(name, OPSET, "") for name in sorted(names) if not name.startswith(RANDOM)
    ):
        if not schema.deprecated:
            cases = by_operator[schema.name]
            results["Operators that are not random"][schema.name] = bool(cases)
            for slip in slips_of(schema):
                results[slip[0]][f"{schema.name} {slip[1]}"] = any(
                    catches(pool, *each, schema, *slip) for each in cases
                )
    return results


def write(folder):
    start = time.perf_counter()
    command = ["-m", "onnxdefs", "cases", "--opset", OPSET, "--count", 20, "-o", folder]
    subprocess.run([sys.executable, *map(str, command)], check=True, stdout=sys.stderr)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"Took {time.perf_counter() - start:.0f} s, {usage.ru_utime + usage.ru_stime:.0f} s of CPU.\n")


def main():
    given = [Path(each) for each in sys.argv[1:] if not each.startswith("--")]
    with tempfile.TemporaryDirectory() as scratch, Pool(seconds=2) as pool:
        if not given:
            write(scratch)
        results = judge(given[0] if given else Path(scratch), pool)
    print("| | Met or caught | Of | Share |\n| --- | --- | --- | --- |")
    for title, each in results.items():
        print(f"| {title} | {sum(each.values()):,} | {len(each):,} | {sum(each.values()) / len(each):.1%} |")
        if "--list" in sys.argv:
            print(
                f"{title}:", "; ".join(name for name, is_met in each.items() if not is_met), file=sys.stderr
            )


if __name__ == "__main__":
    main()
