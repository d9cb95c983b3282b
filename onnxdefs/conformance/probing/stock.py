"""The cases of one operator version. They are made once, and kept on disk for any backend."""

from __future__ import annotations

import glob
import hashlib
import io
import json
import math
import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import count, islice
from typing import Any, Concatenate, ParamSpec

import numpy
import onnx
import onnxruntime

from onnxdefs.checker.kernels import Typing, typing_of
from onnxdefs.conformance.oracles import Oracles, Outputs
from onnxdefs.conformance.probing.terms import Facts, facts_of
from onnxdefs.drawing import Drawer, DrawnNode, DrawnTensor
from onnxdefs.proto.storage import write_atomically
from onnxdefs.registry import Registry
from onnxdefs.registry.cache import cache_folder, fingerprint
from onnxdefs.schema import OpSchema
from onnxdefs.schema.layout import PACKAGE
from onnxdefs.schema.records import to_record
from onnxdefs.values.unknown import UNKNOWN

P = ParamSpec("P")

MOST_ELEMENTS = 20_000

_MAKERS = (
    "drawing/*.py",
    "conformance/*.py",
    "conformance/probing/stock.py",
    "conformance/probing/terms.py",
    "conformance/probing/variations.py",
)


@dataclass(eq=False)
class ProbeCase:
    """Its stock fills in the model, the facts and the expected outputs when they are first needed."""

    node: DrawnNode
    key: str
    typing: Typing
    model: bytes = b""
    facts: Facts | None = None
    expected: Outputs | None = None
    """Empty if no oracle can tell."""

    @property
    def is_empty(self) -> bool:
        return any(isinstance(value, DrawnTensor) and not value.size for value in self.node.inputs)


class Stock:
    def __init__(self, schema: OpSchema, opset: int, registry: Registry, oracles: Oracles, seed: int) -> None:
        self.schema, self.opset, self.registry = schema, opset, registry
        self._oracles, self._seed = oracles, seed
        subject = _digest(f"{schema.domain} {schema.label} {opset} {seed} {PACKAGE}".encode())
        self._path = os.path.join(cache_folder(), "cases", subject)
        self._seal = seal_of(schema).encode()
        self._cases: dict[str, ProbeCase] = {}
        self._answers: dict[str, list[ProbeCase | None]] = {}
        """For each request the cases so far, and None once there are no more."""
        self._sources: dict[str, Iterator[DrawnNode]] = {}
        self._has_changed = False
        self._outputs = lru_cache(1)(lambda node: self.drawer.outputs(node))
        with suppress(Exception), open(self._path, "rb") as stream:  # A cache is only ever a shortcut.
            if stream.read(len(self._seal)) == self._seal:
                self._cases, self._answers = _CaseUnpickler(stream, schema).load()

    @cached_property
    def drawer(self) -> Drawer:
        return Drawer(self.schema, self.registry, self.opset, self._seed)

    def drawn(self) -> Iterator[ProbeCase]:
        return self._answer("drawn", lambda: self.drawer)

    def neighbours(self, case: ProbeCase, name: str | None = None) -> Iterator[ProbeCase]:
        return self._answer(f"neighbours {case.key} {name}", lambda: self.drawer.neighbours(case.node, name))

    def smaller(self, case: ProbeCase) -> Iterator[ProbeCase]:
        return self._answer(f"smaller {case.key}", lambda: self.drawer.smaller(case.node))

    def changed(
        self,
        case: ProbeCase,
        change: Callable[Concatenate[Drawer, DrawnNode, P], DrawnNode | None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> ProbeCase | None:
        def make() -> Iterable[DrawnNode]:
            return filter(None, [change(self.drawer, case.node, *args, **kwargs)])

        return next(self._answer(f"{change.__name__} {case.key} {args}", make), None)

    def ported(self, case: ProbeCase) -> ProbeCase | None:
        """A case of another version or opset, if this one takes the node as it is."""
        return next(self._answer(f"ported {case.key}", lambda: self._port(case.node)), None)

    def _port(self, node: DrawnNode) -> Iterator[DrawnNode]:
        ours, theirs = self.schema.attributes, node.schema.attributes
        fits = len(node.inputs) <= self.schema.max_input and len(node.outputs) <= self.schema.max_output
        if fits and all(name in ours and ours[name].type == theirs[name].type for name in node.attributes):
            yield from filter(self.drawer.is_valid, [replace(node, schema=self.schema, opset=self.opset)])

    def find(self, key: str) -> ProbeCase | None:
        return self._cases.get(key)

    def model(self, case: ProbeCase) -> bytes:
        if not case.model:
            case.model, self._has_changed = self.drawer.model(case.node).SerializeToString(), True
        return case.model

    def facts(self, case: ProbeCase) -> Facts:
        if case.facts is None:
            case.facts, self._has_changed = facts_of(case.node, self.drawer), True
        return case.facts

    def expected(self, case: ProbeCase) -> Outputs:
        if case.expected is None:
            case.expected, self._has_changed = (
                self._oracles.confirm(self.drawer, case.node).outputs or (),
                True,
            )
        return case.expected

    def save(self) -> None:
        if self._has_changed:
            _CasePickler(content := io.BytesIO()).dump((self._cases, self._answers))
            with suppress(OSError):
                os.makedirs(os.path.dirname(self._path), exist_ok=True)
                write_atomically(self._path, self._seal + content.getvalue())

    def _answer(self, request: str, make: Callable[[], Iterable[DrawnNode]]) -> Iterator[ProbeCase]:
        cases = self._answers.setdefault(request, [])
        for index in count():
            if index == len(cases):
                if request not in self._sources:
                    self._sources[request] = islice(filter(self._is_modest, make()), index, None)
                node = next(self._sources[request], None)
                cases.append(self._case(node) if node else None)
                self._has_changed = True
            if (case := cases[index]) is None:
                return
            yield case

    def _is_modest(self, node: DrawnNode) -> bool:
        """A larger one would take the oracles long, and might pass for a hang."""
        shapes = (
            each.shape
            for each in (*node.input_types, *self._outputs(node))
            if each and each.shape is not UNKNOWN
        )
        return all(
            math.prod(dim for dim in shape if isinstance(dim, int)) <= MOST_ELEMENTS for shape in shapes
        )

    def _case(self, node: DrawnNode) -> ProbeCase:
        parts = (
            node.opset,
            dict(node.attributes),
            node.inputs,
            node.outputs,
            sorted(node.constants),
            sorted(node.symbolic),
        )
        if (key := _digest(repr(parts).encode())) not in self._cases:
            outputs = [
                each if wanted else None
                for each, wanted in zip(self._outputs(node), node.outputs, strict=True)
            ]
            variables = {each.type_param_str for each in self.schema.type_constraints}
            typing = (
                pair for pair in typing_of(self.schema, node.input_types, outputs) if pair[0] in variables
            )
            self._cases[key] = ProbeCase(node, key, frozenset(typing))
        return self._cases[key]


def seal_of(schema: OpSchema) -> str:
    """It changes when other cases would be made."""
    return _digest(_makers() + json.dumps(to_record(schema)).encode())


def _digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=10).hexdigest()


@cache
def _makers() -> bytes:
    """Stands for the code and the oracles from which cases come."""
    paths = sorted(
        path for pattern in _MAKERS for path in glob.glob(os.path.join(glob.escape(PACKAGE), pattern))
    )
    return fingerprint(paths, " ".join(each.__version__ for each in (numpy, onnx, onnxruntime)).encode())


def _schema() -> None:
    """In a file, this stands for the schema that every node holds."""


class _CasePickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (_schema, ()) if type(value) is OpSchema else NotImplemented


class _CaseUnpickler(pickle.Unpickler):
    def __init__(self, stream: io.BufferedReader, schema: OpSchema) -> None:
        super().__init__(stream)
        self._schema = schema

    def find_class(self, module: str, name: str) -> object:
        return (lambda: self._schema) if name == _schema.__name__ else super().find_class(module, name)
