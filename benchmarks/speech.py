"""Shapes in models whose lengths depend on data: python -m benchmarks.speech PIPER KOKORO

The files are en_US-ljspeech-medium.onnx of rhasspy/piper-voices, and onnx/model_quantized.onnx of
onnx-community/Kokoro-82M-v1.0-ONNX, both on Hugging Face. A shape counts if each dim is a number, a formula
or a made-up name. It is false if it contradicts one of two runs under onnxruntime.
"""

import sys
from pathlib import Path

import numpy as np
import onnx

import onnxdefs
from tests.support.judging import EXACT, WRONG, judge, symbol_numbers, worst
from tests.support.models import run
from tests.support.sizes import session_for


def piper_feeds(rng, turn):
    batch, length = (1, 9) if turn else (2, 14)
    scales = np.array([0.667, 1 + turn / 2, 0.8], np.float32)
    lengths = np.full(batch, length)
    return {"input": rng.integers(1, 100, (batch, length)), "input_lengths": lengths, "scales": scales}


def kokoro_feeds(rng, turn):
    style, speed = rng.normal(0, 0.1, (1, 256)).astype(np.float32), np.array([1 + turn / 2], np.float32)
    return {"input_ids": rng.integers(1, 100, (1, 5 + 4 * turn)), "style": style, "speed": speed}


def verdicts(path, feeds_for):
    model = onnx.load(path)
    invented = {dim.dim_param for info in declarations(model) for dim in info.type.tensor_type.shape.dim}
    annotated = onnxdefs.infer(model, runtime="onnxruntime")
    run(annotated, **feeds_for(np.random.default_rng(0), 0))  # By default, it reuses memory by these shapes.
    types = {info.name: info.type for info in declarations(annotated)}
    names = [name for node in model.graph.node for name in node.output if name]
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session, found = session_for(model), dict.fromkeys(names, EXACT)
    for turn in range(2):
        feeds = feeds_for(np.random.default_rng(turn), turn)
        numbers = symbol_numbers(model.graph, {name: array.shape for name, array in feeds.items()})
        for name, value in zip(names, session.run(None, feeds), strict=True):
            declared = types.get(name, onnx.TypeProto())
            for dim, size in zip(declared.tensor_type.shape.dim, getattr(value, "shape", ()), strict=False):
                if dim.dim_param.isidentifier() and dim.dim_param not in invented:
                    numbers.setdefault(dim.dim_param, size)  # A made-up name is what it first stands for.
            found[name] = worst([found[name], judge(declared, value, numbers)])
    return list(found.values())


def declarations(model):
    return *model.graph.value_info, *model.graph.output


def main(paths):
    print("| Model | Values | Numbers, formulas or made-up names | False |\n" + "| --- " * 4 + "|")
    for path, feeds_for in zip(paths, (piper_feeds, kokoro_feeds), strict=True):
        found = verdicts(path, feeds_for)
        share = f"{found.count(EXACT):,} ({found.count(EXACT) / len(found):.1%})"
        print(f"| {Path(path).stem} | {len(found):,} | {share} | {found.count(WRONG)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
