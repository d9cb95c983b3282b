"""One of the two models, loaded in a backend."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from onnxdefs.conformance.comparison.contenders import ComparisonError, Contender
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.proto.external import data_file, locations_in
from onnxdefs.proto.files import FilePath, copy_of
from onnxdefs.registry import Registry
from onnxdefs.rewriting.expansion import ExpansionError, expand
from onnxdefs.running import Backend, Feeds, Outcome, Runner
from onnxdefs.schema.domains import is_standard_domain
from onnxdefs.schema.naming import operator_name

_SECONDS = 600


class Answer(NamedTuple):
    outcome: Outcome
    values: dict[str, object]


class Side:
    """Close it after use."""

    def __init__(self, contender: Contender, backend: Backend, registry: Registry) -> None:
        """Raises ComparisonError if the backend does not load it, and BackendError."""
        self.name, self.registry = contender.name, registry
        self.runner = Runner(backend._replace(threads=0, unreleased_opsets=True), _SECONDS)
        whole = copy_of(contender.model)
        self._folder = _follow_links(whole, contender.path)
        refusals = []
        for self.model, self.by_body in _forms(whole, registry):
            self._is_random = _seed(self.model, registry)
            self.run = self.variant(self.model)
            if (outcome := self.runner.load(self.model, self._folder)).ran:
                return
            refusals.append(outcome.error)
        self.close()
        raise ComparisonError(f"{backend} cannot load {self.name}: {refusals[-1]}")

    def variant(self, model: ModelProto, runner: Runner | None = None) -> Callable[[Feeds], Answer]:
        """Runs a changed copy of the model."""
        runner = runner or self.runner
        inputs, outputs = ([info.name for info in infos] for infos in (model.graph.input, model.graph.output))

        def run(feeds: Feeds) -> Answer:
            if self._is_random:  # Its generators start anew.
                runner.load(model, self._folder)
            outcome = runner.rerun(
                model, {name: feeds[name] for name in inputs if name in feeds}, self._folder
            )
            return Answer(outcome, dict(zip(outputs, outcome.outputs, strict=False)))

        return run

    def close(self) -> None:
        self.runner.close()


def _forms(model: ModelProto, registry: Registry) -> Iterator[tuple[ModelProto, Sequence[str]]]:
    """The model, then with bodies for the operators of users' domains, and then for those of any vendor."""
    yield model, ()
    schemas = {node.schema for _, node in BoundModel(model, registry).walk()}
    custom = [each for each in schemas if each and each.body and not is_standard_domain(each.domain)]
    shipped = Registry.standard().domains
    own = tuple(sorted({operator_name(each) for each in custom if each.domain not in shipped}))
    for names in filter(None, dict.fromkeys([own, tuple(sorted(set(map(operator_name, custom))))])):
        try:
            inlined = expand(model, functions=True, registry=registry)
            yield expand(inlined, only=names, registry=registry), names
        except ExpansionError:
            return


def _follow_links(model: ModelProto, path: FilePath) -> str | None:
    """Name each data file by its real path within one folder, and give that folder.

    For a model that comes as bytes, onnxruntime does not follow the links of a download cache.
    """
    if not (entries := locations_in(model)):
        return None
    try:
        files = [data_file(path, entry.value) for entry in entries]
    except ValueError as error:
        raise ComparisonError(f"the external data of {os.fspath(path)} {error}") from None
    folder = os.path.commonpath(list(map(os.path.dirname, files)))
    for entry, file in zip(entries, files, strict=True):
        entry.value = os.path.relpath(file, folder)
    return folder


def _seed(model: ModelProto, registry: Registry) -> bool:
    """Make its random operators draw the same numbers each time it is loaded. Whether it has any."""
    nodes = [
        node
        for _, node in BoundModel(model, registry).walk()
        if node.schema and node.schema.non_deterministic
    ]
    for node in nodes:
        if (
            node.schema
            and (formal := node.schema.attributes.get("seed"))
            and "seed" not in node.form.attributes
        ):
            node.proto.attribute.add().MergeFromString(
                make_attribute("seed", formal.type, 1).SerializeToString()
            )
    return bool(nodes)
