"""An operator's formulas over symbols, held against what its rules give for numbers."""

import itertools

from onnxdefs.drawing import Drawer
from onnxdefs.model.reading import BoundModel
from onnxdefs.registry.default import default_registry
from onnxdefs.shape_inference.nodes import Manner, answer_for
from onnxdefs.values import dims
from onnxdefs.values.elements import ElementType
from onnxdefs.values.polynomials import Expr, symbol
from onnxdefs.values.substitution import Valuation
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import map_dims

N = symbol("N")
SIZES = range(8)
_INTEGERS = (ElementType.INT64, ElementType.INT32)


def false_formulas(schema, count):
    """What is false of some drawn nodes. Subgraphs are left out."""
    drawer = Drawer(schema, registry := default_registry())
    for node in drawer.nodes(count):
        model = drawer.model(node)
        form = BoundModel(model, registry).graph.nodes[0].form
        for inputs in symbolic_variants(node.input_types) if not form.has_graphs else ():
            for size, fault in falsehoods(form, inputs):
                given = ", ".join(f"{each} {each and each.value}" for each in inputs)
                yield f"With {node.attributes} and {given}, at N = {size} it {fault}."


def symbolic_variants(inputs):
    """The inputs with N for one dim, for all dims of one size, or for one element, which may go below 0."""
    tensors = {i: each for i, each in enumerate(inputs) if each and each.shape is not UNKNOWN}

    for size in {dim for each in tensors.values() for dim in each.shape}:
        yield tuple(
            _with_symbol(each, lambda _, dim, size=size: dim == size) if i in tensors else each
            for i, each in enumerate(inputs)
        )
    for i, each in tensors.items():
        others = [_with_symbol(each, lambda at, _, axis=axis: at == axis) for axis in range(len(each.shape))]
        if each.dtype in _INTEGERS and each.value is not UNKNOWN and len(each.value) <= 6:
            for at, entry in itertools.product(range(len(each.value)), (N, dims.subtract(N, 3))):
                others.append(each._replace(value=(*each.value[:at], entry, *each.value[at + 1 :])))
        yield from ((*inputs[:i], other, *inputs[i + 1 :]) for other in others)


def _with_symbol(known, is_chosen):
    shape = tuple(N if is_chosen(axis, dim) else dim for axis, dim in enumerate(known.shape))
    return known if shape == known.shape else known._replace(shape=shape, value=UNKNOWN)


def falsehoods(form, inputs):
    """Each size at which the node is valid and its premises hold, yet a formula is false or refuses it."""
    for manner in (Manner(), Manner(only_premises=frozenset())):
        outputs, problems, demanded = answer_for(form, inputs, None, manner, None)
        for size in SIZES:
            point = Valuation({N.atom: size})
            if not all(point.meets(each) for code, each in demanded if code == "premise"):
                continue
            numbers = tuple(each and _at(each, point) for each in inputs)
            real, faults, _ = answer_for(form, numbers, None, manner, None)
            if any(each.level == "error" or each.code == "not-inferred" for each in faults):
                continue
            if any(each.level == "error" for each in problems) or not all(
                point.meets(c) for _, c in demanded
            ):
                yield size, "is refused"
            for claimed, truth in zip(outputs, real, strict=True):
                if _contradict(_at(claimed, point), truth, is_strict=manner == Manner()):
                    yield size, f"gives {truth}, not {claimed}"


def _at(known, point):
    def number(dim):
        try:
            return point.value(dim) if isinstance(dim, Expr) else dim
        except ZeroDivisionError:
            return UNKNOWN

    return map_dims(known, number)


def _contradict(claimed, truth, is_strict):
    """Runtimes differ on a dim that is unknown even for numbers. Strictly, no formula gives it."""
    are_ranked = UNKNOWN not in (claimed.shape, truth.shape)
    if is_strict and are_ranked and truth.shape.count(UNKNOWN) > claimed.shape.count(UNKNOWN):
        return True
    for a, b in ((claimed.shape, truth.shape), (claimed.value, truth.value)):
        if a is not UNKNOWN and b is not UNKNOWN:
            pairs = zip(a, b, strict=False)
            if len(a) != len(b) or any(type(x) is int and type(y) is int and x != y for x, y in pairs):
                return True
    return False
