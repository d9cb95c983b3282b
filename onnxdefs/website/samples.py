"""Each example as a program that runs as it stands, with what it gives in a closing comment."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping

from google.protobuf import text_format

from onnxdefs.checker.judging import Judge
from onnxdefs.drawing.examples import (
    Literal,
    ReadExample,
    example_model,
    literal_type,
    named_values,
    read_example,
)
from onnxdefs.generators.packages import is_shipped
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.schema import OpSchema
from onnxdefs.schema.runtimes import WRONG_RESULT
from onnxdefs.shape_inference.natives import BODY_INPUTS
from onnxdefs.website.calls import OWN_PACKAGE, STANDARD_OPSET, BeyondTheBuilder, SampleWriter
from onnxdefs.website.literals import WIDTH, described, spelled
from onnxdefs.website.markup import fenced, joined, plain, prose, section
from onnxdefs.website.reference import Version
from onnxdefs.website.support import Standing

_RUNTIME = "onnxruntime"
_BEYOND_NUMPY = re.compile(r"bfloat16|float[468]e|int[24]\b")


def shown_examples(schema: OpSchema) -> list[Literal]:
    """The checker refuses a deprecated node before it comes to any rule."""
    return [each for each in schema.examples if not (schema.deprecated and "breaks" in each)]


def examples(version: Version) -> str:
    blocks = (
        block
        for each in version.schema.examples
        if "breaks" not in each
        for block in (f"**{plain(each['title'])}**", *example_blocks(version, each))
    )
    return section("## Examples", *blocks)


def example_blocks(version: Version, example: Literal) -> tuple[str, str]:
    program = fenced(sample(version, example), "{ .python .sample data-search-exclude=true }")
    return prose(example.get("description", "")), program


def sample(version: Version, example: Literal) -> str:
    """Its `model` is the example, unless the builder refuses the node. Then it prints why."""
    support = next((each for each in version.supports if each.runtime.name == _RUNTIME), None)
    opset = _opset(version, support)
    read = read_example(version.schema, example, version.registry, opset)
    try:
        if "breaks" in example and not read.findings.errors:
            raise BeyondTheBuilder("it reports no warnings")
        writer = SampleWriter(version, example, opset)
        program, feeds = writer.program(read.values), writer.feeds
    except BeyondTheBuilder:
        program = _from_messages(version, example, opset)
        feeds = dict.fromkeys(each.name for each in read.model.graph.input)
    if "breaks" in example:
        found = (f"{each.severity}[{each.code}] {each.message}" for each in read.findings.diagnostics[:1])
        return joined(program, *map(_comment, found))
    running = _running(support, read, feeds) if support and not version.schema.deprecated else ""
    return joined(
        program, running, "\n".join(_values(version, example, "outputs", "When it runs, the model gives"))
    )


def _opset(version: Version, support: Standing | None) -> int:
    """The newest in which the runtime has the version, or at least loads the model."""
    if support is None or support.runtime not in support.loaded:
        return version.last_opset
    loaded, release = support.loaded[support.runtime], support.runtime.release
    return (loaded if release in support.kernels else support.inlined.get(release, loaded))[-1]


def _running(support: Standing, read: ReadExample, feeds: Mapping[str, object]) -> str:
    runtime, outputs = support.runtime, read.values.of(read.node.outputs)
    if runtime not in support.loaded:
        return _comment(f"{_RUNTIME} {runtime.release} does not load this opset.")
    if any(subgraphs(read.node.proto)) and support.schema.rules.native not in BODY_INPUTS:
        return _comment(f"For {_RUNTIME}, the inputs of these graphs also need types.")
    problems = Judge(runtime).problems(read.node.form, read.inputs, outputs)
    if errors := [each for each in problems if each.level == "error"]:
        return _comment(f"Not for {_RUNTIME}: {errors[0].message}")
    lines = [f"import {_RUNTIME}", f"session = {_RUNTIME}.InferenceSession(model.SerializeToString())"]
    lines += (_comment(each.message) for each in problems)
    is_fed = None not in feeds.values() and all(each.code == WRONG_RESULT for each in problems)
    if is_fed and not any(each and _BEYOND_NUMPY.search(str(each)) for each in outputs):
        lines.append(f"print(session.run(None, {spelled(feeds)}))")
    return "\n".join(lines)


def _comment(text: str) -> str:
    return "\n".join(f"# {line}" for line in textwrap.wrap(text, WIDTH - 2))


def _values(version: Version, example: Literal, side: str, heading: str) -> Iterator[str]:
    if given := [(name, each) for name, each in named_values(version.schema, example, side) if each]:
        yield f"# {heading}"
        yield from (described(name, each) for name, each in given)


def _from_messages(version: Version, example: Literal, opset: int) -> str:
    """Protobuf's text format can say any node, such as one of a deprecated version."""
    model = example_model(version.schema, example, version.registry, opset)
    for each in model.opset_import:
        if each.domain != version.schema.domain:
            each.version = min(each.version, STANDARD_OPSET)
    del model.graph.output[:]
    for name, literal in named_values(version.schema, example, "outputs"):
        if literal and "breaks" not in example:
            model.graph.output.add(name=name, type=literal_type(literal))
    line = text_format.MessageToString(model, as_one_line=True, use_short_repeated_primitives=True)
    for field in ("graph", "opset_import"):
        line = line.replace(f" {field} {{", f"\n{field} {{")
    for field in ("node", "initializer", "input", "output", "attribute"):
        line = line.replace(f" {field} {{", f"\n{'    ' if field == 'attribute' else '  '}{field} {{")
    is_own = not is_shipped(version.schema)
    lines = [
        "import onnxdefs",
        *([f"from {OWN_PACKAGE} import registry"] if is_own else []),
        "from google.protobuf import text_format",
        "from onnxdefs.proto import ModelProto",
        "",
        *_values(version, example, "inputs", "The node reads"),
        f'model = text_format.Parse(r"""\n{line}\n""", ModelProto())',
        f"print(onnxdefs.check(model{', registry=registry' if is_own else ''}))",
    ]
    return "\n".join(lines)
