"""What `convert --static --fold` leaves of exported models, how many then fit a chip, and what it costs.

    python -m benchmarks.conversion_chip
    python -m benchmarks.conversion_chip MINILM.onnx FOLDER

The second form takes Xenova/all-MiniLM-L6-v2 beside onnxslim and onnxsim, whose commands are in FOLDER.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import onnx

import onnxdefs
from tests.support.converting import converted, fault_in, recorded_feeds
from tests.support.models import CHIP, MODELS, MORE_MODELS

ROUNDS = 3
INPUTS = ("input_ids", "attention_mask", "token_type_ids")


def leftovers(model):
    """Shape nodes, and nodes on constants alone. Quantized weights are meant to stay."""
    stored = {"", *(each.name for each in model.graph.initializer)}
    return [
        node.op_type
        for node in model.graph.node
        if node.op_type == "Shape" or (stored.issuperset(node.input) and "uantize" not in node.op_type)
    ]


def is_neural_float(model):
    return not any(node.domain == "ai.onnx.ml" or "uantize" in node.op_type for node in model.graph.node)


def fit():
    plain, chip = Counter(), Counter()
    for path in (*MODELS, *MORE_MODELS):
        model, feeds = onnx.load(path), recorded_feeds(path)
        options = {"static": True, "fold": True, "shapes": {name: each.shape for name, each in feeds.items()}}
        result = converted(model, **options)
        if not any(each.HasField("g") for node in model.graph.node for each in node.attribute):
            plain[
                "wrong" if fault_in(result, model, feeds) else "leftovers" if leftovers(result) else "clean"
            ] += 1
        if is_neural_float(model):
            try:
                fault = fault_in(converted(model, runtime=CHIP, **options), model, feeds)
                chip["wrong" if fault else "fit"] += 1
            except onnxdefs.ConversionError as error:
                chip["refused"] += 1
                print(f"  refused: {path.stem}: {error.diagnostics[0].message}")
    print(f"Exported models without control flow: {dict(plain)}")
    print(f"Exported networks that are not quantized, for the chip: {dict(chip)}")


def cost(command):
    """Seconds of processor time with all children, and the most memory in MB."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def speed(model, peers):
    shapes = [f"{name}:1,128" for name in INPUTS]
    with tempfile.TemporaryDirectory() as folder:
        out = str(Path(folder, "out.onnx"))
        ours = [sys.executable, "-m", "onnxdefs", "convert", model, "--static", "-o", out]
        ours += ["--dim", "batch_size=1", "--dim", "sequence_length=128"]
        commands = {
            "--static": ours,
            "--static --fold": [*ours, "--fold"],
            "onnxslim": [Path(peers, "onnxslim"), model, out, "--input-shapes", *shapes],
            "onnxsim": [Path(peers, "onnxsim"), model, out, "--overwrite-input-shape", *shapes],
        }
        rounds = [{name: cost(command) for name, command in commands.items()} for _ in range(ROUNDS)]
    for name in commands:
        seconds, memory = min(each[name] for each in rounds)
        print(f"{name}: {seconds:.2f} s, {memory:.0f} MB")


if __name__ == "__main__":
    speed(*sys.argv[1:]) if sys.argv[1:] else fit()
