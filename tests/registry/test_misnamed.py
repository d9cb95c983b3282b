"""Schema files and folders under the names that editors and file managers give them."""

import pytest

from onnxdefs import Registry, SchemaError
from onnxdefs.authoring.lint import lint
from tests.support.schemas import SWIRL, registry_of, write_domain

DOMAIN = "versions: {min: 1, max: 3}\n"
COPIES = [
    "Swirl copy",
    "Swirl copy 2",
    "Swirl - Kopie",
    "Swirl (1)",
    "Swirl(1)",
    "Copy of Swirl",
    "Swirl.bak",
    "Swirl-copy",
    "Swirl-Copy1",
]


def labels(folder):
    schemas = registry_of(folder).get_all_schemas_with_history()
    return sorted(f"{each.domain}.{each.label}" for each in schemas if "com.test" in each.domain)


def findings(folder):
    return [(found.severity, found.message) for found in lint(folder, Registry.standard()).diagnostics]


@pytest.mark.parametrize("name", ["2.YAML", "2.Yml"])
def test_the_case_of_a_suffix_does_not_count(name, tmp_path):
    folder = write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, f"Swirl/{name}": f"{SWIRL}changes: [More.]\n"})
    (folder / "domain.yaml").rename(folder / "domain.YAML")
    assert labels(folder) == ["com.test.Swirl-1", "com.test.Swirl-2"]


@pytest.mark.parametrize(
    "path",
    ["Swirl/2.yaml.txt", "Twirl/1.YML.TXT", "types.yaml.txt", "templates/t.yaml.txt", "../b/domain.yaml.txt"],
)
def test_a_file_that_was_saved_as_text_is_an_error(path, tmp_path):
    write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, path: SWIRL})
    with pytest.raises(SchemaError, match="rename it to"):
        registry_of(tmp_path)
    assert findings(tmp_path) == [("error", 'This file is passed over, since its name ends in ".txt".')]


def test_so_is_the_file_of_the_only_domain(tmp_path):
    (tmp_path / "domain.yaml.txt").write_text(DOMAIN)
    with pytest.raises(SchemaError, match=r'rename it to "domain\.yaml"'):
        registry_of(tmp_path)


@pytest.mark.parametrize(
    "path",
    [
        *(f"{name}/1.yaml" for name in COPIES),
        "../com.test copy/domain.yaml",
        "Swirl/2.yaml.off",
        "Swirl/1.yaml.txt",
    ],
)
def test_a_copy_is_passed_over_with_a_warning(path, tmp_path):
    write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, path: DOMAIN if "domain" in path else SWIRL})
    assert labels(tmp_path) == ["com.test.Swirl-1"]
    [(severity, message)] = findings(tmp_path)
    assert (severity, "passed over" in message) == ("warning", True)


def test_a_copy_without_its_original_is_read_with_a_warning(tmp_path):
    folder = write_domain(tmp_path, {"Swirl copy/1.yaml": SWIRL})
    assert labels(folder) == ["com.test.Swirl copy-1"]
    assert findings(folder) == [("warning", 'This folder looks like a copy, but is read as "Swirl copy".')]


@pytest.mark.parametrize("path", ["Swirl/1.yaml~", "Swirl/1.yaml.bak", "Swirl/notes.txt", "my notes/a.md"])
def test_backups_and_notes_are_no_findings(path, tmp_path):
    assert findings(write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, path: "text"})) == []
