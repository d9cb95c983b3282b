"""The grammar of type strings, such as `seq(tensor(float))`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from onnxdefs.reporting.limits import MAX_TYPE_DEPTH
from onnxdefs.values.elements import BY_NAME, INTEGER_RANGES, ElementType

CONSTRUCTORS = ("tensor", "sparse_tensor", "seq", "optional", "map", "opaque")


def split_type(text: str) -> tuple[str, str]:
    """The outermost constructor and what it encloses. A bare name has the constructor ""."""
    constructor, bracket, rest = text.strip().partition("(")
    if not bracket:
        return "", constructor
    if not rest.endswith(")"):
        raise ValueError(f'the type "{text}" lacks its closing bracket')
    return constructor.strip(), rest[:-1].strip()


def canonical_type(text: str) -> str:
    """The type string in its one spelling. A bare element type is a tensor. Raises ValueError."""
    if text.count("(") > MAX_TYPE_DEPTH:
        raise ValueError(f"a type may nest {MAX_TYPE_DEPTH} deep at most")
    constructor, inner = split_type(text)
    if constructor in ("", "tensor", "sparse_tensor"):
        return f"{constructor or 'tensor'}({_element(inner)})"
    if constructor in ("seq", "optional"):
        return f"{constructor}({canonical_type(inner)})"
    if constructor == "map":
        key, _, value = inner.partition(",")
        if _element(key) not in INTEGER_RANGES and _element(key) != ElementType.STRING:
            raise ValueError(f"the keys of a map are integers or strings, not {key}")
        return f"map({_element(key)}, {bare(canonical_type(value))})"
    if constructor == "opaque":
        return f"opaque({inner.replace(' ', '')})"
    raise ValueError(f'"{constructor}" is not one of {", ".join(CONSTRUCTORS)}')


def _element(name: str) -> ElementType:
    if name.strip() not in BY_NAME:
        raise ValueError(f'"{name.strip()}" is not an element type')
    return BY_NAME[name.strip()]


def bare(type_string: str) -> str:
    """A tensor type as just its element type. Any other type is left as it is."""
    return type_string[7:-1] if type_string.startswith("tensor(") else type_string


def mentions(types: Iterable[str], element: ElementType) -> bool:
    """Whether one of the types is, or holds, a tensor of this element type."""
    return any(f"tensor({element})" in each or f" {element})" in each for each in types)


def compact(types: Collection[str]) -> list[str]:
    """The types for a reader: tensors bare and in order, and `seq(a | b)` for what shares a wrapper."""
    groups: dict[str, list[str]] = {}
    for each in sorted(types):
        constructor, inner = split_type(each)
        wraps = constructor in ("seq", "optional")
        groups.setdefault(constructor if wraps else "", []).append(inner if wraps else bare(each))
    plain = sorted(groups.pop("", []), key=lambda name: (name.rstrip("0123456789"), len(name), name))
    return plain + [f"{wrapper}({' | '.join(compact(inner))})" for wrapper, inner in groups.items()]


def with_sets(types: Collection[str], type_sets: Mapping[str, Collection[str]]) -> Sequence[str]:
    """The types in few entries: the largest named sets that fit, then the rest one by one."""
    rest, entries = set(types), []
    for name, members in sorted(type_sets.items(), key=lambda item: -len(item[1])):
        if members and rest.issuperset(members):
            entries.append(name)
            rest.difference_update(members)
    wrapped = {
        wrapper: {each for each in rest if each.startswith(wrapper)} for wrapper in ("seq", "optional")
    }
    entries += compact(rest.difference(*wrapped.values()))
    for wrapper, members in wrapped.items():
        entries += (
            [f"{wrapper}({e})" for e in with_sets([split_type(m)[1] for m in members], type_sets)]
            if members
            else []
        )
    return entries
