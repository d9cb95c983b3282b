"""Calling a builtin: paying for its work, and blaming the rule for arguments that do not fit.

Calls with one or two arguments are most of what rules do, so each has a closure of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from onnxdefs.rules.builtins.arguments import PYTHON_ERRORS, check_arguments
from onnxdefs.rules.builtins.sequences import default, len_, surely
from onnxdefs.rules.scope import SHORT, Evaluate, Scope
from onnxdefs.values.unknown import UNKNOWN

Builtin: TypeAlias = Callable[..., object]


def call(function: Builtin, arguments: Sequence[Evaluate], is_kept: bool) -> Evaluate:
    """A result that is not kept is paid for by the generator that runs through it."""
    match arguments:
        case [only] if function in (len_, surely):  # These take no time, whatever they are given.
            return lambda scope: function(only(scope))
        case [first, second] if function is default:
            return lambda scope: default(first(scope), second(scope))
        case [only]:
            return _call_with_one(function, only, is_kept)
        case [first, second]:
            return _call_with_two(function, first, second, is_kept)
    return _call_with_many(function, arguments, is_kept)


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


def _call_with_many(function: Builtin, arguments: Sequence[Evaluate], is_kept: bool) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        values = []
        for argument in arguments:
            values.append(value := argument(scope))
            if type(value) is tuple and len(value) > SHORT:
                scope.spend(len(value))
        try:
            result = function(*values)
        except PYTHON_ERRORS:
            check_arguments(function, values)
            raise
        return scope.admit(result) if is_kept and type(result) is tuple else result

    return evaluate


def call_with_items(function: Builtin, arguments: Evaluate) -> Evaluate:
    """A call with a starred argument. `arguments` gives them all as one tuple, and pays for them."""

    def evaluate(scope: Scope) -> object:
        if (values := arguments(scope)) is UNKNOWN:
            return UNKNOWN
        try:
            result = function(*values)
        except PYTHON_ERRORS:
            check_arguments(function, values)
            raise
        return scope.admit(result) if type(result) is tuple else result

    return evaluate
