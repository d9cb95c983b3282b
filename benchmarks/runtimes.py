"""How well `check --runtime` foresees what each release really does.

    python -m benchmarks.runtimes [NAME[@RELEASE] ...] [MODEL.onnx ...] [--list]

With models, it judges those in place of the standard's cases and the models of the tests.
`--list` prints each miss.
"""

import sys
from collections import Counter

import onnxdefs
from benchmarks.real_runs import RIGHT, UNFED, model_trials, real_outcomes, standard_trials
from tools.environments import labels


def foreseen(trials):
    """For each trial, the first error of each release, or None."""
    return [
        {f"{each.runtime.name}@{release}": cause for each in table for release, cause in each.causes.items()}
        for table in (onnxdefs.runtimes(trial.model) for trial in trials)
    ]


def judge(label, trials, causes):
    counts = Counter()
    for trial, real, cause in zip(trials, real_outcomes(label, trials), causes, strict=True):
        if real != UNFED:
            counts[real == RIGHT, bool(ours := cause[label])] += 1
            if "--list" in sys.argv and (real == RIGHT) == bool(ours):
                print(
                    f"  {label} {trial.name}: {f'refused: {ours.message}' if ours else real}", file=sys.stderr
                )
    return share(counts[False, True], counts[False, False]), share(counts[True, True], counts[True, False])


def share(some, others):
    return f"{some:,} of {some + others:,} ({some / max(some + others, 1):.1%})"


def main():
    words = [each for each in sys.argv[1:] if not each.startswith("--")]
    paths = [each for each in words if each.endswith(".onnx")]
    sets = {"Models": list(model_trials(paths))}
    if not paths:
        sets = {"Cases": standard_trials()} | sets
    causes = {title: foreseen(trials) for title, trials in sets.items()}
    heads = (f"{title} that go wrong, foreseen | {title} that run, refused" for title in sets)
    print(f"| Release | {' | '.join(heads)} |\n{'| --- ' * (1 + 2 * len(sets))}|")
    for label in labels([each for each in words if each not in paths]):
        cells = (cell for title, trials in sets.items() for cell in judge(label, trials, causes[title]))
        print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
