"""The shipped com.microsoft lies beneath everything else. A small stand-in plays the shipped schemas."""

import json
import pickle
import shutil

import pytest
from click.testing import CliRunner

import onnxdefs
from onnxdefs import OpSchema, Registry, SchemaError
from onnxdefs.cli import main
from onnxdefs.registry import default
from onnxdefs.registry.hints import explain_absence
from onnxdefs.registry.names import resolve_operator
from onnxdefs.schema import layout, rule_code
from tests.support.models import ROOT
from tests.support.schemas import SWIRL, registry_of, write_domain

MICROSOFT = "com.microsoft"
RULED = SWIRL + "require:\n  flat: {that: X.rank == 1, message: X is not flat.}\n"


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    root = tmp_path / "shipped"
    write_domain(root, {"Swirl/2.yaml": RULED}, "ai.onnx")
    write_domain(root, {"Swirl/1.yaml": RULED, "Twirl/1.yaml": RULED}, MICROSOFT, latest=1)
    shutil.copy(ROOT / "schemas/types.yaml", root)
    monkeypatch.setattr(layout, "STANDARD", str(root))
    monkeypatch.setattr(default, "_default", None)
    monkeypatch.setattr(default, "_has_plugins", False)
    monkeypatch.chdir(tmp_path)
    return root


@pytest.fixture
def mine(tmp_path):
    write_domain(tmp_path / "mine", {"Swirl/1.yaml": RULED.replace("Swirls.", "Mine.")}, MICROSOFT, latest=1)
    return write_domain(tmp_path / "mine", {"Whirl/1.yaml": RULED}, "org.zeta").parent


def keys(schemas):
    return [(each.domain, each.name) for each in schemas]


def printed(line, status=0):
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_lookups_find_it_and_listings_leave_it_out():
    assert onnxdefs.has("Twirl", MICROSOFT)
    assert onnxdefs.get_schema("Swirl", 1, MICROSOFT).domain == MICROSOFT
    assert (
        keys(onnxdefs.get_all_schemas()) == keys(onnxdefs.get_all_schemas_with_history()) == [("", "Swirl")]
    )
    assert onnxdefs.schema_version_map() == {"": (1, 3)}
    assert list(Registry.standard().domains) == ["", MICROSOFT]


def test_a_lookup_in_the_standard_reads_nothing_of_it(shipped):
    (shipped / MICROSOFT / "domain.yaml").write_text("a: [")
    assert onnxdefs.get_schema("Swirl").label == "Swirl-2"
    with pytest.raises(SchemaError, match="not valid YAML"):
        onnxdefs.get_schema("Swirl", MICROSOFT)


def test_a_folder_wins_operator_by_operator(mine):
    registry = registry_of(mine)
    assert [each.summary for each in registry.opset(1, MICROSOFT)] == ["Mine.", "Swirls."]
    assert keys(registry.get_all_schemas()) == [("", "Swirl"), (MICROSOFT, "Swirl"), ("org.zeta", "Whirl")]
    assert [rule_code(each, "flat") for each in registry.opset(1, MICROSOFT)] == [
        "Swirl/flat",
        "com.microsoft.Twirl/flat",
    ]


def test_a_registered_schema_wins_until_it_is_deregistered():
    onnxdefs.register_schema(own := OpSchema("Swirl", MICROSOFT, 1))
    assert onnxdefs.get_schema("Swirl", MICROSOFT) is own
    with pytest.raises(SchemaError, match="defined twice"):
        onnxdefs.register_schema(OpSchema("Swirl", MICROSOFT, 1))
    onnxdefs.deregister_schema("Swirl", 1, MICROSOFT)
    assert onnxdefs.get_schema("Swirl", MICROSOFT).summary == "Swirls."


def test_it_can_be_removed_and_comes_back_with_its_domain(mine):
    (registry := Registry.standard()).remove_domain(MICROSOFT)
    assert list(registry.copy().domains) == [""]
    registry.load(mine)
    assert registry.names(MICROSOFT) == ["Swirl", "Twirl"]


def test_an_installed_package_wins_even_from_a_zip_file(mine, tmp_path, monkeypatch):
    (info := tmp_path / "package/zipped_ops-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: zipped-ops\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[onnxdefs.domains]\nmine = zipped_ops:FOLDER\n")
    (info.parent / "zipped_ops.py").write_text(f"FOLDER = {str(mine)!r}\n")
    monkeypatch.syspath_prepend(shutil.make_archive(tmp_path / "ops", "zip", info.parent))
    assert onnxdefs.get_schema("Swirl", MICROSOFT).summary == "Mine."


def test_a_registry_pickles(mine):
    registry = registry_of(mine)
    registry.names(MICROSOFT)
    copy = pickle.loads(pickle.dumps(registry))
    assert copy.get_all_schemas() == registry.get_all_schemas()
    assert copy.opset(1, MICROSOFT) == registry.opset(1, MICROSOFT)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Swirl", ("Swirl", "")),
        ("Twirl", ("Twirl", MICROSOFT)),
        ("ai.onnx.Swirl", ("Swirl", "")),
        ("com.microsoft.Swirl", ("Swirl", MICROSOFT)),
        ("org.zeta::Whirl", ("Whirl", "org.zeta")),
    ],
)
def test_a_name_means_one_operator(mine, name, meant):
    assert resolve_operator(registry_of(mine), name) == meant


def test_a_bare_name_means_a_users_operator_before_a_vendors(tmp_path):
    registry = registry_of(write_domain(tmp_path, {"Twirl/1.yaml": SWIRL}, "org.zeta"))
    assert resolve_operator(registry, "Twirl") == ("Twirl", "org.zeta")


@pytest.mark.parametrize(
    ("op_type", "domain", "hint"),
    [
        ("Twirl", "", 'Twirl is in the domain "com.microsoft".'),
        ("Swirl", "", 'Swirl was added in opset 2. Another Swirl is in the domain "com.microsoft".'),
        ("Twril", MICROSOFT, 'did you mean "Twirl"?'),
    ],
)
def test_a_hint_names_the_right_domain(op_type, domain, hint):
    assert explain_absence(Registry.standard(), op_type, 1, domain)[1] == hint


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", ["ai.onnx.Swirl"]),
        ("--domain com.microsoft", ["com.microsoft.Swirl", "com.microsoft.Twirl"]),
        ("--schemas mine", ["ai.onnx.Swirl", "com.microsoft.Swirl", "org.zeta.Whirl"]),
    ],
)
@pytest.mark.parametrize("command", ["export", "list --format json"])
def test_listing_commands_have_it_only_by_name(mine, command, line, expected):
    operators = json.loads(printed(f"{command} {line}"))["operators"]
    assert [f"{each['domain']}.{each['name']}" for each in operators] == expected


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("show Swirl", 0, "  Swirl/flat"),
        ("show com.microsoft.Swirl", 0, "  com.microsoft.Swirl/flat"),
        ("show com.nobody.Swirl", 2, "no domain 'com.nobody'"),
        ("show com.microsoft.Swirl --domain ai.onnx", 2, "names the domain 'com.microsoft'"),
        ("diff com.microsoft.Swirl 1 1", 0, "version 1 in both"),
        ("export --domain com.microsoft", 0, '"code": "com.microsoft.Twirl/flat"'),
        ("lint com.microsoft.Swirl", 0, "shipped/com.microsoft: ok"),
        ("lint com.microsoft.Swirl --schemas mine", 0, "mine/com.microsoft: ok"),
        ("lint Swirl --schemas mine", 0, "shipped/ai.onnx: ok"),
        ("check none.onnx --ignore com.microsoft.Swirl/flat", 2, "none.onnx:"),
        ("check none.onnx --ignore com.microsoft.Swirl/flap", 2, 'mean "com.microsoft.Swirl/flat"'),
    ],
)
def test_commands_take_a_qualified_name(mine, line, status, words):
    assert words in printed(line, status)


def test_what_is_generated_for_a_users_domain_has_only_the_users_operators(mine, tmp_path):
    printed("stubs --schemas mine -o ops")
    stub = (tmp_path / "ops/com_microsoft_v1.pyi").read_text()
    assert "Swirl" in stub and "Twirl" not in stub
    assert "Twirl" not in printed("export --schemas mine --domain com.microsoft")
    printed("docs --schemas mine -o site")
    assert [each.name for each in (tmp_path / "site/docs/operators" / MICROSOFT).iterdir()] == ["Swirl"]
