"""From values to a model."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from onnxdefs.graph.layout import Layout
from onnxdefs.graph.sources import Input, Node, Source, Stored
from onnxdefs.graph.versioning import Disagreement, opset_choices
from onnxdefs.graph.writing import Writer
from onnxdefs.proto import ModelProto
from onnxdefs.proto.value_types import is_complete
from onnxdefs.types import Value
from onnxdefs.values.unknown import UNKNOWN


def build(
    outputs: Mapping[str, Value],
    *,
    inputs: Iterable[Value] = (),
    name: str = "main",
    doc: str | None = None,
    metadata: Mapping[str, str] | None = None,
) -> ModelProto:
    """A model that computes the named outputs. Raises ValueError, or `checker.ValidationError`.

    Its inputs are those in `inputs`, whether used or not, then the others in the order they were made.
    `name` is that of its graph. `doc` and `metadata` become its `doc_string` and `metadata_props`.
    """
    _check_outputs(outputs)
    if not isinstance(name, str) or not isinstance(doc, str | None):
        raise TypeError(f"`name` and `doc` are strings, not {name!r:.60} and {doc!r:.60}")
    listed = [getattr(value, "_source", None) for value in inputs]
    if not all(isinstance(source, Input) for source in listed):
        raise TypeError("`inputs` takes values that graph.input made")
    layout = Layout(outputs.values())
    sources = [each for each in dict.fromkeys([*listed, *layout.sources]) if each]
    _refuse_shared_names(outputs, sources)
    model = _written(outputs, [each for each in sources if isinstance(each, Input)], layout)
    model.graph.name = name
    if doc is not None:
        model.doc_string = doc
    for key, text in (metadata or {}).items():
        if not isinstance(key, str) or not isinstance(text, str):
            raise TypeError(f"metadata maps strings to strings, not {key!r:.60} to {text!r:.60}")
        model.metadata_props.add(key=key, value=text)
    return model


def _check_outputs(outputs: Mapping[str, Value]) -> None:
    if not isinstance(outputs, Mapping) or not outputs:
        raise TypeError('build takes the outputs by name, as in {"y": y}')
    for key, value in outputs.items():
        if not isinstance(key, str) or not key or not isinstance(value, Value):
            pick = f"; pick one output, as in `.{value._fields[0]}`" if hasattr(value, "_fields") else ""
            raise TypeError(f"the output {key!r} needs a name and one value, not {value!r:.80}{pick}")
        if not is_complete(value._known) or (value._known.kind == "tensor" and value._known.shape is UNKNOWN):
            raise ValueError(
                f"The output {key!r} needs a type and a rank, but only {value._known} is known. "
                "Give it a shape with graph.declare."
            )


def _refuse_shared_names(outputs: Mapping[str, Value], sources: Sequence[Source]) -> None:
    values = [(each.name, each) for each in sources if isinstance(each, Input | Stored)]
    values += [(key, value._source) for key, value in outputs.items()]
    nodes = [(each.name, each) for each in sources if isinstance(each, Node)]
    for kind, pairs in (("values", values), ("nodes", nodes)):
        owners: dict[str, Source] = {}
        for name, source in pairs:
            if name and owners.setdefault(name, source) is not source:
                raise ValueError(f"Two different {kind} are named {name!r}.")


def _written(outputs: Mapping[str, Value], inputs: Sequence[Input], layout: Layout) -> ModelProto:
    reasons = []
    for choices in opset_choices(layout.sources):
        try:
            return Writer(outputs, inputs, layout, choices).write()
        except Disagreement as error:
            reasons.append(str(error))
    raise ValueError("\n".join(reasons))
