"""Each example as a program that runs as it stands, with what it gives in a closing comment."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from google.protobuf import text_format

from onnxdefs.drawing.examples import Literal, example_model, literal_type, named_values, run_example
from onnxdefs.generators.packages import is_shipped
from onnxdefs.schema import OpSchema
from onnxdefs.website.calls import OWN_PACKAGE, BeyondTheBuilder, SampleWriter
from onnxdefs.website.literals import WIDTH, described
from onnxdefs.website.markup import fenced, plain, prose, section
from onnxdefs.website.reference import Version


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
    values, findings = run_example(version.schema, example, version.registry)
    try:
        if "breaks" in example and not findings.errors:
            raise BeyondTheBuilder("it reports no warnings")
        program = SampleWriter(version, example).program(values)
    except BeyondTheBuilder:
        program = _from_messages(version, example)
    if "breaks" not in example:
        remarks = [*_values(version, example, "outputs", "When it runs, the model gives")]
    else:
        found = (f"{each.severity}[{each.code}] {each.message}" for each in findings.diagnostics[:1])
        remarks = [f"# {line}" for text in found for line in textwrap.wrap(text, WIDTH - 2)]
    return "\n".join([program, "", *remarks]).rstrip()


def _values(version: Version, example: Literal, side: str, heading: str) -> Iterator[str]:
    if given := [(name, each) for name, each in named_values(version.schema, example, side) if each]:
        yield f"# {heading}"
        yield from (described(name, each) for name, each in given)


def _from_messages(version: Version, example: Literal) -> str:
    """Protobuf's text format can say any node, such as one of a deprecated version."""
    model = example_model(version.schema, example, version.registry)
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
