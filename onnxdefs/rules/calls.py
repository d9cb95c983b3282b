"""Calling a builtin: paying for its work, and blaming the rule for arguments that do not fit."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from onnxdefs.rules.builtins.arguments import PYTHON_ERRORS, check_arguments
from onnxdefs.rules.builtins.demands import DEMANDS
from onnxdefs.rules.builtins.sequences import default, len_, reversed_, sorted_, usually
from onnxdefs.rules.builtins.shapes import broadcast, data_dim, normalize_axes, without_axes
from onnxdefs.rules.scope import DATA_DIM, GRANT, SHORT, Evaluate, Scope
from onnxdefs.values.arithmetic import Dim
from onnxdefs.values.conditions import at_least
from onnxdefs.values.unknown import UNKNOWN

Builtin: TypeAlias = Callable[..., object]

# What these give is made of parts of their arguments, which have been paid for.
_NEVER_GROWING = (broadcast, normalize_axes, without_axes, reversed_, sorted_)


def call(function: Builtin, arguments: list[Evaluate] | Evaluate, is_kept: bool = True) -> Evaluate:
    """With a star, one closure gives all the `arguments`, and pays for them.

    A result that is not kept is paid for by the generator that runs through it.
    """
    if isinstance(arguments, list):
        if function in _OWN_CALLS:
            return _OWN_CALLS[function](*arguments)
        is_kept = is_kept and function not in _NEVER_GROWING
    demands = DEMANDS.get(function)

    def evaluate(scope: Scope) -> object:
        if isinstance(arguments, list):
            values = []
            for argument in arguments:
                values.append(value := argument(scope))
                if type(value) is tuple and len(value) > SHORT:
                    scope.spend(len(value))
        elif (values := arguments(scope)) is UNKNOWN:
            return UNKNOWN
        try:
            result = function(*values)
        except PYTHON_ERRORS:
            check_arguments(function, values)
            raise
        if demands and values.count(result) < len(values):
            scope.demands += demands(values)
        return scope.admit(result) if is_kept and type(result) is tuple else result

    return evaluate


def _len(items: Evaluate) -> Evaluate:
    return lambda scope: len(given) if type(given := items(scope)) is tuple else len_(given)


def _default(value: Evaluate, fallback: Evaluate) -> Evaluate:
    return lambda scope: fallback(scope) if (given := value(scope)) is None else given


def _usually(plain: Evaluate, exact: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        condition = at_least(dim := plain(scope), 0)
        is_granted = condition if type(condition) is bool else GRANT in scope and scope[GRANT](condition)
        return dim if is_granted else exact(scope)

    return evaluate


def _data_dim(found: Evaluate, least: Evaluate, most: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        if (dim := found(scope)) is not UNKNOWN or DATA_DIM not in scope:
            return dim
        bounds = least(scope), most(scope)
        if not all(isinstance(each, Dim) for each in bounds):
            check_arguments(data_dim, (dim, *bounds))
        return scope[DATA_DIM](evaluate, *bounds)

    return evaluate


# `len` does not pay for its argument, and the others evaluate only those that they need.
_OWN_CALLS: dict[Builtin, Callable[..., Evaluate]] = {
    len_: _len,
    default: _default,
    usually: _usually,
    data_dim: _data_dim,
}
