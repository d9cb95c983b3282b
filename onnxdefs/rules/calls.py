"""Calling a builtin: paying for its work, and blaming the rule for arguments that do not fit.

Calls with one or two arguments are most of what rules do, so each has a closure of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from onnxdefs.rules.builtins.arguments import PYTHON_ERRORS, check_arguments
from onnxdefs.rules.builtins.demands import DEMANDS, of_broadcast
from onnxdefs.rules.builtins.sequences import default, len_, reversed_, sorted_, surely, usually
from onnxdefs.rules.builtins.shapes import broadcast, data_dim, normalize_axes, without_axes
from onnxdefs.rules.scope import ASSUMED, DATA_DIM, EXACT, SHORT, Evaluate, Scope
from onnxdefs.values.conditions import compared
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN

Builtin: TypeAlias = Callable[..., object]

# What these give is made of parts of their arguments, which have been paid for.
_NEVER_GROWING = (broadcast, normalize_axes, without_axes, reversed_, sorted_)


def call(function: Builtin, arguments: Sequence[Evaluate], is_kept: bool) -> Evaluate:
    """A result that is not kept is paid for by the generator that runs through it."""
    is_kept = is_kept and function not in _NEVER_GROWING
    if function is broadcast and len(arguments) == 2:
        return _broadcast_of_two(*arguments)
    if function in DEMANDS:
        return call_with_items(function, _listed(arguments), is_kept)
    match arguments:
        # The first four take no time, whatever they are given.
        case [only] if function is len_:
            return lambda scope: len(items) if type(items := only(scope)) is tuple else len_(items)
        case [only] if function is surely:
            return lambda scope: test if type(test := only(scope)) is bool else surely(test)
        case [first, second] if function is default:
            return lambda scope: second(scope) if (value := first(scope)) is None else value
        case [plain, exact] if function is usually:
            return lambda scope: exact(scope) if EXACT in scope else _assumed(plain(scope), scope)
        case [found, least, most] if function is data_dim:
            return _data_dim(found, least, most)
        case [only]:
            return _call_with_one(function, only, is_kept)
        case [first, second]:
            return _call_with_two(function, first, second, is_kept)
    return call_with_items(function, _listed(arguments), is_kept)


def _assumed(dim: object, scope: Scope) -> object:
    if type(dim) is Expr:
        scope.demands.append((ASSUMED, compared(dim, ">=", 0)))
    return dim


def _data_dim(found: Evaluate, least: Evaluate, most: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        if (dim := found(scope)) is not UNKNOWN or DATA_DIM not in scope:
            return dim
        bounds = least(scope), most(scope)
        check_arguments(data_dim, (dim, *bounds))
        return scope[DATA_DIM](evaluate, *bounds)

    return evaluate


def _broadcast_of_two(first: Evaluate, second: Evaluate) -> Evaluate:
    """Mostly one shape is the end of the other, and then nothing stretches or is demanded."""

    def evaluate(scope: Scope) -> object:
        a, b = first(scope), second(scope)
        if type(a) is tuple and type(b) is tuple:
            if len(a) + len(b) > SHORT:
                scope.spend(len(a) + len(b))
            if not b or a[-len(b) :] == b:
                return a
            if not a or b[-len(a) :] == a:
                return b
        try:
            result = broadcast(a, b)
        except PYTHON_ERRORS:
            check_arguments(broadcast, (a, b))
            raise
        if result is not UNKNOWN:
            scope.demands += of_broadcast((a, b))
        return result

    return evaluate


def _call_with_one(function: Builtin, only: Evaluate, is_kept: bool) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        a = only(scope)
        if type(a) is tuple and len(a) > SHORT:
            scope.spend(len(a))
        try:
            result = function(a)
        except PYTHON_ERRORS:
            check_arguments(function, (a,))
            raise
        return scope.admit(result) if is_kept and type(result) is tuple else result

    return evaluate


def _call_with_two(function: Builtin, first: Evaluate, second: Evaluate, is_kept: bool) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        a, b = first(scope), second(scope)
        if type(a) is tuple and len(a) > SHORT:
            scope.spend(len(a))
        if type(b) is tuple and len(b) > SHORT:
            scope.spend(len(b))
        try:
            result = function(a, b)
        except PYTHON_ERRORS:
            check_arguments(function, (a, b))
            raise
        return scope.admit(result) if is_kept and type(result) is tuple else result

    return evaluate


def _listed(arguments: Sequence[Evaluate]) -> Evaluate:
    def evaluate(scope: Scope) -> list[object]:
        values = []
        for argument in arguments:
            values.append(value := argument(scope))
            if type(value) is tuple and len(value) > SHORT:
                scope.spend(len(value))
        return values

    return evaluate


def call_with_items(function: Builtin, arguments: Evaluate, is_kept: bool = True) -> Evaluate:
    """A call whose `arguments` give them all at once, and pay for them."""
    demands = DEMANDS.get(function)

    def evaluate(scope: Scope) -> object:
        if (values := arguments(scope)) is UNKNOWN:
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
