"""The resolved text of a version is a schema with the same meaning."""

from pathlib import Path

import pytest

from onnxdefs import OpSchema, SchemaError
from onnxdefs.authoring.resolved import resolve, resolve_versions
from onnxdefs.compiler import compile_operator
from onnxdefs.registry.folders import open_folder
from onnxdefs.schema import layout
from tests.support.models import ACME
from tests.support.schemas import SWIRL, registry_of, write_domain


def meaning(record):
    """A record without the places where its parts were written, or the line breaks in an expression."""
    if isinstance(record, list):
        return [meaning(each) for each in record if not (isinstance(each, list) and each[:1] == ["place"])]
    if not isinstance(record, dict):
        return repr(record)
    if "text" in record:
        return record["text"].split()
    return {key: meaning(each) for key, each in record.items() if key not in ("file", "line")}


def assert_same_meaning(source, registry, copies):
    for folder in layout.operator_folders(source.path):
        (copy := copies / Path(source.path).name / Path(folder).name).mkdir(parents=True)
        for version, resolved in resolve_versions(registry.find(copy.name, None, source.domain.name)).items():
            assert "\nextends:" not in resolved.text and "\nuse:" not in resolved.text
            (copy / f"{version}.yaml").write_text(resolved.text, encoding="utf-8")
        records, diagnostics = compile_operator(str(copy), source.domain)
        assert diagnostics == []
        assert meaning(records) == meaning(source.operator(folder).records), folder


@pytest.mark.parametrize(
    "source", [*open_folder(layout.STANDARD), *open_folder(ACME)], ids=lambda each: Path(each.path).name
)
def test_every_version_loads_again_with_the_same_meaning(source, tmp_path):
    assert_same_meaning(source, registry_of(ACME), tmp_path)


def test_text_that_looks_like_something_else_stays_text(tmp_path):
    texts = '["1e5", "0o17", "-.5", "09", "on", "null", "a: b", " a", "a \\n b\\n\\n", "é😀"]'
    attribute = f"attributes:\n  names: {{type: strings, description: Names., default: {texts}}}\n"
    folder = write_domain(tmp_path, {"Swirl/1.yaml": SWIRL + attribute})
    assert_same_meaning(open_folder(folder)[0], registry_of(folder), tmp_path / "copies")


def test_the_chain_lists_the_files_in_the_order_in_which_they_apply(tmp_path):
    files = {
        "templates/outer.yaml": "use: [inner, seeded]\n",
        "templates/inner.yaml": SWIRL,
        "Swirl/1.yaml": "use: [outer, inner]\n",
        "Swirl/2.yaml": "extends: 1\nchanges: None.\n",
        "Swirl/3.yaml": SWIRL + "changes: Starts anew.\n",
    }
    _, second, third = registry_of(write_domain(tmp_path, files)).history("Swirl", "com.test")
    assert [(each.label, each.version) for each in resolve(second).chain] == [
        ("com.test/templates/inner.yaml", None),
        ("templates/seeded.yaml", None),
        ("com.test/templates/outer.yaml", None),
        ("com.test/Swirl/1.yaml", 1),
        ("com.test/Swirl/2.yaml", 2),
    ]
    assert [each.label for each in resolve(third).chain] == ["com.test/Swirl/3.yaml"]


def test_a_schema_without_a_file_is_refused():
    with pytest.raises(SchemaError, match="Swirl-1 does not come from a YAML file"):
        resolve(OpSchema("Swirl", "com.test", 1))
