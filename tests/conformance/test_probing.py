"""The parts of a probe that need no backend."""

import pytest

import onnxdefs
from onnxdefs.conformance.probing import write_runtime
from onnxdefs.conformance.probing.conditions import Condition, own_conditions, relations
from onnxdefs.conformance.probing.header import Header
from onnxdefs.conformance.probing.learning import FactTable, RuleGoal, shortest_rule
from onnxdefs.conformance.probing.records import Build, Records
from onnxdefs.conformance.probing.results import Finding, VersionSupport
from onnxdefs.conformance.probing.rules import Fate, ProbeRule
from onnxdefs.conformance.probing.terms import Term, facts_of
from onnxdefs.drawing import Drawer
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.values.unknown import UNKNOWN
from tests.support.models import parsed

REGISTRY = onnxdefs.Registry.standard()


def table_of(operator, count):
    drawer, table = Drawer(REGISTRY.get_schema(operator, 21), REGISTRY), FactTable()
    nodes = drawer.nodes(count)
    for node in nodes:
        table.add(facts_of(node, drawer))
    return drawer, nodes, table


@pytest.mark.parametrize("operator", ["MaxPool", "Resize", "Concat", "Cast", "Gather", "SequenceAt"])
def test_a_rules_text_says_what_its_test_does(operator):
    drawer, nodes, table = table_of(operator, 12)
    facts = table.rows[-1]
    terms = [term for term in facts if table.is_sound(term) and "constant" not in term.text]
    conditions = [each for term in terms for each in own_conditions(term, facts[term], [facts[term]])]
    related = [term for term in terms if term.relates][:12]
    conditions += [each for a in related for b in related if a != b for each in relations(a, b, facts)]
    compiler = program_of(drawer.schema).compiler("outputs")
    scopes = [drawer.scope(node) for node in nodes]
    for node, scope in zip(nodes, scopes, strict=True):
        scope["outputs"], scope.budget = tuple(drawer.outputs(node)), 1 << 30
    assert len(conditions) > 30
    for rule in (ProbeRule(Fate.FAILS, (each,)) for each in conditions):
        allows = compiler.compile(parse_expression(rule.requirement))
        refused = [(found := allows(scope)) is not UNKNOWN and not found for scope in scopes]
        assert refused == list(map(rule.holds, table.rows)), rule.requirement


def has_wide_pad(node):
    return any(map(int.__ge__, node.attributes.get("pads", ()), node.attributes["kernel_shape"] * 2))


@pytest.mark.parametrize(
    ("fails", "words"),
    [
        (lambda node: len(node.inputs[0].shape) != 4, "where the rank of X is not 4"),
        (has_wide_pad, "where an entry of pads reaches that of kernel_shape"),
        (
            lambda node: node.attributes.get("ceil_mode") and len(node.outputs) > 1,
            "where the output Indices is asked for and ceil_mode is not 0",
        ),
        (lambda node: len(str(node)) % 2, None),
    ],
)
def test_the_shortest_rule_is_found_and_chance_has_none(fails, words):
    _, nodes, table = table_of("MaxPool", 150)
    bad = sum(1 << index for index, node in enumerate(nodes) if fails(node))
    found = shortest_rule(table, RuleGoal(bad.bit_length() - 1, bad, bad, table.where() & ~bad, None, 5.3))
    if words:
        assert set(ProbeRule(Fate.FAILS, found).words[6:].split(" and ")) == set(words[6:].split(" and "))
    else:
        assert not found or table.where(*found).bit_count() < bad.bit_count() / 3


def test_a_fact_stands_once_with_its_releases(tmp_path):
    rule = ProbeRule(Fate.CRASHES, (Condition(">", Term("X.rank", 0), 2),))
    crash = Finding(rule.id, rule, "a node", "it said:\n{oops} # no", ())
    for release, last_opset, findings in (("1.9", 13, (crash,)), ("1.10", 17, (crash,)), ("1.11", 17, ())):
        records = Records(tmp_path / "chip", release)
        records.save_build(Build("chip", "", Header((3, 10), (7, last_opset))))
        versions = [each for each in (13, 14) if each <= last_opset]
        records.save_supports(
            "Relu", [VersionSupport("Relu", each, "", 1, each, (), findings) for each in versions]
        )
    folder = write_runtime(records, "A chip.")
    text = (folder / "measured.yaml").read_text()
    assert text.count("that: X.rank <= 2") == text.count("- {versions: [13, 14]}") == 1
    for release, opset, codes in (
        ("1.9", 13, ["chip/x-rank-above-2"]),
        ("1.10", 14, ["chip/x-rank-above-2"]),
        ("1.11", 14, []),
    ):
        model = parsed("g (float[1, 1, 1] x) => (float[1, 1, 1] y) { y = Relu(x) }", opset)
        assert [each.code for each in onnxdefs.check(model, runtime=f"{folder}@{release}").errors] == codes
