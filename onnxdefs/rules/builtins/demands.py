"""What the builtins that compare dims demand of those that they cannot tell apart."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, zip_longest

from onnxdefs.rules.builtins.sequences import same
from onnxdefs.rules.builtins.shapes import broadcast
from onnxdefs.values.conditions import Condition, all_of, any_of, equality
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN


def of_same(accounts: Sequence[object]) -> Iterator[tuple[str, Condition]]:
    given = [account for account in accounts if account is not None and account is not UNKNOWN]
    return (("dim-mismatch", equality(given[0], other)) for other in given[1:] if other != given[0])


def of_broadcast(shapes: Sequence[object]) -> Iterator[tuple[str, Condition]]:
    match shapes:
        case (tuple(a), tuple(b)) if a[len(a) - len(b) :] == b or b[len(b) - len(a) :] == a:
            return  # One is the end of the other, as a bias is.
    for dims in zip_longest(*[shape[::-1] for shape in shapes if type(shape) is tuple], fillvalue=1):
        if len(dims) - dims.count(1) < 2 or dims.count(dims[0]) == len(dims):  # As nearly always.
            continue
        stretchy = dict.fromkeys(dim for dim in dims if type(dim) in (int, Expr) and dim != 1)
        for x, y in combinations(stretchy, 2):
            yield "not-broadcastable", any_of((equality(x, y), equality(x, 1), equality(y, 1)))


def stretching(shape: object, target: object) -> Condition:
    """`broadcasts_to`, as a condition."""
    if type(shape) is not tuple or type(target) is not tuple:
        return UNKNOWN
    pairs = zip(shape[::-1], target[::-1], strict=False)
    return len(shape) <= len(target) and all_of(any_of((equality(a, b), equality(a, 1))) for a, b in pairs)


# Each gives the code of the finding that would follow, and the condition that averts it.
DEMANDS: dict[Callable[..., object], Callable[[Sequence[object]], Iterator[tuple[str, Condition]]]] = {
    same: of_same,
    broadcast: of_broadcast,
}
