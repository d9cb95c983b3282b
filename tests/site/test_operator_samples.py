"""Every sample on an operator's page runs as it stands, in onnxruntime where that can.

Every signature is the real one.
"""

import inspect
import re

import onnxruntime
import pytest
from click.testing import CliRunner

import onnxdefs
from onnxdefs import Registry
from onnxdefs.cli import main
from onnxdefs.drawing.examples import example_model
from onnxdefs.graph.operators import Operator
from onnxdefs.proto.value_types import read_tensor, write_type
from onnxdefs.website.interface import signature_text
from onnxdefs.website.reference import Reference, Version
from onnxdefs.website.samples import sample, shown_examples
from tests.support.models import ACME
from tests.support.operators import NOT_ON_THIS_CPU
from tests.support.schemas import registry_of

REGISTRY = Registry.standard()
OPERATORS = [(domain, name) for domain in REGISTRY.domains for name in REGISTRY.names(domain)]
REFERENCE = Reference(REGISTRY, list(REGISTRY.domains))
each_operator = pytest.mark.parametrize(("domain", "name"), OPERATORS)


def versions(reference, name, domain):
    history = reference.registry.history(name, domain)
    return [Version(reference, schema, history, None) for schema in history]


def essence(model, op_type):
    """The node of an example: its attributes but for subgraphs, its constants, and which values it has."""
    node = [each for each in model.graph.node if each.op_type == op_type][-1]
    stored = {
        each.name: (each.data_type, each.dims, each.raw_data, each.string_data)
        for each in model.graph.initializer
    }
    attributes = {each.name: len(each.g.output) if each.HasField("g") else each for each in node.attribute}
    return (
        node.domain,
        attributes,
        [stored.get(each, bool(each)) for each in node.input],
        [*map(bool, node.output)],
    )


def loads(model):
    """With an input for each constant, since onnxruntime folds some nodes for which it has no kernel."""
    for each in model.graph.initializer:
        write_type(read_tensor(each), model.graph.input.add(name=each.name).type)
    try:
        onnxruntime.InferenceSession(model.SerializeToString())
    except Exception:
        return False
    return True


def assert_runs(version, example, capsys):
    schema, text, names = version.schema, sample(version, example), {}
    try:
        exec(text, names)
    except Exception as error:
        pytest.fail(f"{schema.label}: {error!r}\n{text}", pytrace=False)
    printed = capsys.readouterr().out
    if "breaks" in example:
        shown = re.search(r"^# ((?:error|warning)\[.+?\])", text, re.MULTILINE)[1]
        assert shown.endswith(f"{example['breaks']}]") and shown in printed, text
        return
    wanted = example_model(schema, example, version.registry)
    assert essence(names["model"], schema.name) == essence(wanted, schema.name), text
    opsets = {each.domain: each.version for each in names["model"].opset_import}
    assert version.registry.find(schema.name, opsets[schema.domain], schema.domain) is schema
    codes = [each.code for each in onnxdefs.check(names["model"], registry=version.registry).errors]
    assert codes == (["deprecated-operator"] if schema.deprecated else []), text
    if version.supports and not schema.deprecated:
        assert "session" in names or not loads(names["model"]), text


@each_operator
def test_each_sample_builds_its_example_or_prints_the_refusal_that_it_shows(domain, name, capsys):
    if f"{domain}.{name}" in NOT_ON_THIS_CPU:
        pytest.skip("onnxruntime has this kernel only for other processors")
    for version in versions(REFERENCE, name, domain):
        for example in shown_examples(version.schema):
            assert_runs(version, example, capsys)


def test_a_sample_prints_what_its_comment_says(capsys):
    version = versions(REFERENCE, "Squeeze", "")[-1]
    text = sample(version, version.schema.examples[0])
    exec(text, {})
    assert text.endswith("# squeezed: float[1, 2] = [[1, 2]]")
    assert capsys.readouterr().out == "[array([[1., 2.]], dtype=float32)]\n"


def test_the_samples_of_another_domain_run_after_the_command_that_they_name(tmp_path, monkeypatch, capsys):
    reference = Reference(registry_of(ACME), ["com.acme"])
    cases = [
        (version, example)
        for name in reference.registry.names("com.acme")
        for version in versions(reference, name, "com.acme")
        for example in shown_examples(version.schema)
    ]
    command = re.search("Written by: onnxdefs (.+)", sample(*cases[0]))[1].split()
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert CliRunner().invoke(main, [*command, "--schemas", str(ACME)]).exit_code == 0
    for version, example in cases:
        assert_runs(version, example, capsys)


@each_operator
def test_the_signature_is_that_of_the_operator(domain, name):
    for schema in REGISTRY.history(name, domain):
        names = {"NamedTuple": object, "inf": float("inf")}
        exec(f"from __future__ import annotations\n{signature_text(schema)}", names)
        shown = inspect.signature(names[name]).parameters.values()
        real = inspect.signature(Operator(schema, REGISTRY, schema.since_version)).parameters.values()
        assert [each.replace(annotation=each.empty) for each in shown] == list(real), schema.label
