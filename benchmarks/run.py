"""Runs onnxdefs and its peers side by side, and prints the ratios as a Markdown table.

    python benchmarks/run.py [PART ...]

It builds a wheel and measures that, so start-up is what a user gets. The real models are downloaded once,
into build/benchmarks.
"""

import compileall
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
import zipfile
from pathlib import Path
from statistics import median_low

ROOT = Path(__file__).resolve().parents[1]
STORE = ROOT / "build/benchmarks"
DOWNLOADS = {
    "minilm.onnx": "Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model.onnx",
    "minilm-quantized.onnx": "Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model_quantized.onnx",
    "ljspeech.onnx": "rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
}
PEER_CHECK = (
    "import sys, time, onnx; start = time.perf_counter(); "
    "onnx.checker.check_model(sys.argv[1], full_check=True); print(time.perf_counter() - start)"
)
EXPORTED = sorted((ROOT / "tests/data/models").glob("*.onnx"))
ROUNDS = 9


def process(*arguments):
    """The seconds, the peak MiB and the output of a new process."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-P", *map(str, arguments)], stdout=subprocess.PIPE) as child:
        output = child.stdout.read().decode()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{arguments} failed: {output}")
    return {"seconds": time.perf_counter() - start, "memory": usage.ru_maxrss / 1024, "output": output}


def inside(*arguments):
    """The figures that a measurement in measures.py prints."""
    return json.loads(process(ROOT / "benchmarks/measures.py", *arguments)["output"])


def by_turns(measure, *commands):
    """Each command's median figures. They take turns, so a slow spell of the machine hits all alike."""
    rounds = [[measure(*command) for command in commands] for _ in range(ROUNDS)]
    return [
        {key: median_low(run[key] for run in runs) for key in runs[0]} for runs in zip(*rounds, strict=True)
    ]


def row(work, ours, peer, unit="ms"):
    scale = {"ms": 1e3, "µs a node": 1e6, "MiB": 1}[unit]
    ratio = f"{peer / ours:.1f} times less" if ours <= peer else f"{ours / peer:.1f} times more"
    figures = (f"{each * scale:.{int(each * scale < 100)}f} {unit}" for each in (ours, peer))
    print(f"| {work} | {' | '.join(figures)} | {ratio} |", flush=True)


def downloaded(name):
    if not (path := STORE / name).exists():
        STORE.mkdir(parents=True, exist_ok=True)
        urllib.request.urlretrieve(f"https://huggingface.co/{DOWNLOADS[name]}", path.with_suffix(".part"))
        path.with_suffix(".part").rename(path)
    return path


def startup():
    programs = (
        "import onnxdefs; onnxdefs.get_schema('Conv')",
        "import onnx; onnx.defs.get_schema('Conv')",
        "pass",
    )
    ours, peer, bare = by_turns(process, *(("-c", program) for program in programs))
    row("New process: import, look up Conv", ours["seconds"], peer["seconds"])
    row("The same, against `python -c pass`", ours["seconds"], bare["seconds"])


def enlarged():
    if not (path := STORE / "large.onnx").exists():
        inside("enlarge", downloaded("minilm.onnx"), path)
    return path


def files():
    for title, path in (("90 MB BERT", downloaded("minilm.onnx")), ("1.5 GB", enlarged())):
        ours, peer = by_turns(process, ("-m", "onnxdefs", "check", path), ("-c", PEER_CHECK, path))
        row(f"`onnxdefs check`, whole process, {title}", ours["seconds"], peer["seconds"])
        row("The same, against the peer without its import", ours["seconds"], float(peer["output"]))
        row("The same, peak memory", ours["memory"], peer["memory"], "MiB")


def compare(title, work, paths, unit):
    """Only the models that the peer can handle count, for both."""
    paths = inside("calls", f"peer_{work}", *paths)["paths"]
    ours, peer = by_turns(inside, *(("calls", f"{side}_{work}", *paths) for side in ("our", "peer")))
    for when, words in (("first", "first call"), ("warm", "again and again")):
        count = 1 if unit == "ms" else peer["nodes"]
        row(f"{title.format(len(paths))}, {words}", ours[when] / count, peer[when] / count, unit)


def checks():
    for title, work in (("Basic check", "basic"), ("Full check", "full")):
        [both] = by_turns(inside, ("passes", work, *EXPORTED))
        row(f"{title}, {len(EXPORTED)} exported models by turns", both["our"], both["peer"], "µs a node")


def loaded():
    compare("Full check, loaded 90 MB BERT", "full", [downloaded("minilm.onnx")], "ms")
    for title, work in (
        ("A bare loop", "loop"),
        ("Basic check", "basic"),
        ("Full check", "full"),
        ("Inference", "inference"),
    ):
        compare(f"{title}, {{}} exported models", work, EXPORTED, "µs a node")


def scaling():
    for work in ("check", "infer", "expand", "build"):
        small, large = by_turns(inside, *(("scale", work, nodes) for nodes in (10_000, 100_000)))
        row(f"{work}: 100,000 nodes, against 10,000", large["seconds"], small["seconds"])
        row("The same, peak memory", large["memory"], small["memory"], "MiB")


def hard():
    for title, name, large, small in (
        ("Loops 9 deep, against 3 deep", "nested_loops", 9, 3),
        ("A call tree of 12 levels, against 6", "call_tree", 12, 6),
    ):
        first, second = by_turns(inside, *(("grown", "our", name, size) for size in (large, small)))
        row(title, first["seconds"], second["seconds"])
    for title, name, size in (
        ("A forest of 40,000 trees, against onnx", "forest", 40_000),
        ("A tensor of 200,000 strings, against onnx", "vocabulary", 200_000),
    ):
        ours, peer = by_turns(inside, *(("grown", side, name, size) for side in ("our", "peer")))
        row(title, ours["seconds"], peer["seconds"])


def real():
    for name in DOWNLOADS:
        print(
            process("-m", "onnxdefs", "check", downloaded(name))["output"].replace(f"{STORE}/", ""),
            end="",
        )


def main():
    parts = {part.__name__: part for part in (startup, files, checks, loaded, scaling, hard, real)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"There is no part {min(unknown)!r}. The parts are: {', '.join(parts)}.")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # A failing peer leaves a file.
        subprocess.run(
            [sys.executable, "-m", "build", "-wn", "-o", folder, ROOT], check=True, capture_output=True
        )
        zipfile.ZipFile(next(Path(folder).glob("*.whl"))).extractall(folder)
        compileall.compile_dir(folder, quiet=1)
        os.environ["PYTHONPATH"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The peers get their bytecode in a first run.
        process("-c", "import onnx, onnxruntime.tools.symbolic_shape_infer")
        print("| Work | onnxdefs | Peer | Ratio |\n| --- | --- | --- | --- |")
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
