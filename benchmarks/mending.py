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


def attempts(label, trials):
    """Each trial that goes wrong, with what becomes of its conversion, or None if that is refused."""
    registry = onnxdefs.Registry.standard().under(label)
    outcomes = zip(trials, real_outcomes(label, trials), strict=True)
    wrong = [trial for trial, real in outcomes if real not in (RIGHT, UNFED)]
    written = [result for trial in wrong if (result := converted(trial, label, registry))]
    results = {}
    for trial, real in zip(written, real_outcomes(label, written), strict=True):
        results[trial.name] = real
        if real != RIGHT:
            note(label, trial, real)
    return [(trial, results.get(trial.name)) for trial in wrong]


def share_right(outcomes):
    return share(outcomes.count(RIGHT), len(outcomes) - outcomes.count(RIGHT))


def is_numeric(trial):
    """Whether it has only tensors of numbers, and operators of the default domain."""
    graph = onnx.load_from_string(trial.model).graph
    types = {each.type.tensor_type.elem_type for each in (*graph.input, *graph.output)}
    return types.isdisjoint((0, onnx.TensorProto.STRING)) and not any(node.domain for node in graph.node)


def main():
    words = [each for each in sys.argv[1:] if not each.startswith("--")]
    paths = [each for each in words if each.endswith(".onnx")]
    cases, models = [] if paths else standard_trials(), list(model_trials(paths))
    print("| Release | Cases | Those of numeric tensors | Models | Files written that are right |")
    print(f"{'| --- ' * 5}|")
    for label in labels([each for each in words if each not in paths] or TARGETS):
        of_cases, of_models = attempts(label, cases), attempts(label, models)
        columns = (
            [real for _, real in of_cases],
            [real for trial, real in of_cases if is_numeric(trial)],
            [real for _, real in of_models],
            [real for _, real in of_cases + of_models if real],
        )
        print(f"| {label} | {' | '.join(map(share_right, columns))} |", flush=True)


if __name__ == "__main__":
    main()
