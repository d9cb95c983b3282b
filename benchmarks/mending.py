"""How often `convert --runtime` makes a model run right on a release where it went wrong.

    python -m benchmarks.mending [NAME[@RELEASE] ...] [MODEL.onnx ...] [--list]

Each result is run for real. `--list` prints each that is refused or still goes wrong.
"""

import sys

import onnx

import onnxdefs
from benchmarks.real_runs import RIGHT, UNFED, model_trials, real_outcomes, standard_trials
from benchmarks.runtimes import share
from tools.environments import labels

TARGETS = ("onnxruntime@1.16", "onnxruntime@1.20", "opencv@5.1", "openvino@2026.5")


def note(label, trial, words):
    if "--list" in sys.argv:
        print(f"  {label} {trial.name}: {' '.join(words.split())[:400]}", file=sys.stderr)


def converted(trial, label, registry):
    """A model is given the sizes of its inputs only if it cannot do without them."""
    inputs = onnx.load_from_string(trial.model).graph.input
    tensors = (each.name for each in inputs if each.type.HasField("tensor_type") and each.name in trial.feeds)
    shapes = {name: trial.feeds[name].shape for name in tensors}
    for options in ({}, {"static": True, "shapes": shapes}):
        try:
            return trial._replace(
                model=onnxdefs.convert(trial.model, registry=registry, **options).SerializeToString()
            )
        except onnxdefs.ConversionError as error:
            refusal = str(error)
    return note(label, trial, f"refused: {refusal}")


def judge(label, trials):
    registry = onnxdefs.Registry.standard().under(label)
    outcomes = zip(trials, real_outcomes(label, trials), strict=True)
    wrong = [trial for trial, real in outcomes if real not in (RIGHT, UNFED)]
    written = [result for trial in wrong if (result := converted(trial, label, registry))]
    results = real_outcomes(label, written)
    for trial, real in zip(written, results, strict=True):
        if real != RIGHT:
            note(label, trial, real)
    right = results.count(RIGHT)
    return share(right, len(wrong) - right), share(right, len(written) - right)


def main():
    words = [each for each in sys.argv[1:] if not each.startswith("--")]
    paths = [each for each in words if each.endswith(".onnx")]
    sets = ({} if paths else {"Cases": standard_trials()}) | {"Models": list(model_trials(paths))}
    heads = (f"{title} that go wrong, mended | Files written that are right" for title in sets)
    print(f"| Release | {' | '.join(heads)} |\n{'| --- ' * (1 + 2 * len(sets))}|")
    for label in labels([each for each in words if each not in paths] or TARGETS):
        print(
            f"| {label} | {' | '.join(cell for each in sets.values() for cell in judge(label, each))} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
