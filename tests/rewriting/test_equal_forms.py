"""Each equal form, each Cast around a node and each bound, on drawn nodes and against the oracles.

`DRAWN_NODES=40 pytest ...` tries more nodes.
"""

import os
from dataclasses import replace
from itertools import islice, product
from types import SimpleNamespace

import pytest

import onnxdefs
from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.conformance.oracles import Oracles
from onnxdefs.drawing import Drawer, DrawnTensor
from onnxdefs.model.reading import BoundModel
from onnxdefs.rewriting.driver import Driver
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.neighbourhoods import Neighbourhood
from onnxdefs.rewriting.originals import Original
from onnxdefs.rewriting.passes.casting import cast_offers
from onnxdefs.rewriting.passes.equal_forms import equal_forms, form_offers
from onnxdefs.rewriting.splicing import Splicer
from onnxdefs.values.elements import ElementType as E
from tests.support import runtimes
from tests.support.converting import OPSET_THAT_RUNS
from tests.support.judging import same_values
from tests.support.operators import REGISTRY, each_operator_that, history, opsets_of
from tests.support.standard_cases import as_declared, plain_cases, with_constants

COUNT = int(os.environ.get("DRAWN_NODES", 2))
MOST_DRAWS = 400
ORACLES = Oracles(runtimes.POOL)


class TakesAnything:
    runtime = SimpleNamespace(opsets={})

    def misfit(self, *node):
        return None


class Only:
    """A pass with these offers."""

    is_local = True

    def __init__(self, offers):
        self.answers = offers

    def concerns(self, node):
        return True


def rewritten(model, offers):
    """None if there is no offer that fits."""
    source = Original(BoundModel(model, REGISTRY))
    graph, goal = source.model.graph, Goal(dict(source.model.opsets), loader=TakesAnything())
    plan = Driver(goal, source.walk).plan(graph, source.walk.values_in(graph), passes=[Only(offers)])
    assert not any(each.is_fault for each in plan.refusals.values()), plan.refusals
    plan.commit(Splicer.of(source.model))
    return model if plan.recipes else None


def only_form(index):
    def offers(site):
        steps = equal_forms(site.form.signature)[index : index + 1]
        return [each for step in steps for each in form_offers(step, site.form, site.operands)]

    return offers


def drawer_of(schema):
    return Drawer(schema, REGISTRY, opset=max(schema.since_version, min(13, opsets_of(schema)[-1])))


def nodes_of(drawer):
    """Some forms are open only to a node with a constant operand, or with symbols for its dims."""
    for node in islice(drawer, MOST_DRAWS):
        yield node
        node = replace(node, constants=frozenset(i for i, each in enumerate(node.inputs) if each and i))
        yield node
        if node.inputs and isinstance(first := node.inputs[0], DrawnTensor):
            yield replace(node, symbolic=frozenset((0, axis) for axis in range(len(first.shape))))


def first_answer(model, feeds):
    answers = (run(model, feeds) for run in (runtimes.run_onnxruntime, runtimes.run_reference))
    return next((each for each in answers if each.error is None), None)


def faults_of(schema, offers):
    """A fault or None for each node that the offers rewrite, and that runs before and after."""
    drawer = drawer_of(schema)
    for node in nodes_of(drawer):
        result = rewritten(drawer.model(node), offers)
        if result and (expected := ORACLES.confirm(drawer, node).outputs) is not None:
            assert onnxdefs.check(result).errors == [], node
            if answer := first_answer(result, feeds_of(node)):
                yield (fault := mismatch(node, expected, answer.result)) and f"{node}: {fault}"


def last_with_each(operator, key):
    """For each value of a key, the latest version that has it. The oracles lack many of the newest."""
    versions = sorted(history(operator), key=lambda each: each.since_version <= OPSET_THAT_RUNS)
    return {key(schema): schema for schema in versions if key(schema) and not schema.deprecated}


def forms(schema):
    return schema.instead


def casting(schema):
    return schema.casting if schema.casting.role in ("moves", "compares", "computes") else None


@each_operator_that(lambda operator: last_with_each(operator, forms))
def test_an_equal_form_gives_the_node_s_numbers(operator):
    for schema in last_with_each(operator, forms).values():
        for index in range(len(schema.instead)):
            found = list(islice(faults_of(schema, only_form(index)), COUNT))
            assert found, f"No drawn node of {schema.label} has the form {index + 1}."
            assert not any(found), found


@each_operator_that(lambda operator: last_with_each(operator, forms))
def test_an_equal_form_gives_the_numbers_of_the_standard_s_cases(operator):
    """Where onnxruntime disputes a case, a form may side with it."""
    most = max(len(schema.instead) for schema in history(operator))
    for case, view, index in product(plain_cases(operator), (as_declared, with_constants), range(most)):
        if result := rewritten(view(case)[0], only_form(index)):
            feeds = {each.name: case.feeds[each.name] for each in result.graph.input}
            if (answer := first_answer(result, feeds)) and not same_values(answer.result, case.outputs):
                disputed = runtimes.run_onnxruntime(case.model, case.feeds).result
                assert same_values(answer.result, disputed), (case.name, view.__name__, index + 1)


@each_operator_that(lambda operator: last_with_each(operator, casting))
def test_casts_around_a_node_change_no_value(operator):
    schema = [*last_with_each(operator, casting).values()][-1]
    found = list(islice(faults_of(schema, lambda site: cast_offers(site, site.form, TakesAnything())), COUNT))
    assert found
    assert not any(found), found


@pytest.mark.parametrize(
    "operator", [name for name in REGISTRY.names() if REGISTRY.find(name).casting.bounds]
)
def test_a_result_lies_within_its_bounds(operator):
    drawer, count = drawer_of(history(operator)[-1]), 0
    for drawn in islice(drawer, MOST_DRAWS):
        node = drawer.with_type(drawn, 0, E.INT64)
        if node is None or (expected := ORACLES.confirm(drawer, node).outputs) is None:
            continue
        source = Original(BoundModel(drawer.model(replace(node, constants=frozenset())), REGISTRY))
        values = source.walk.values_in(source.model.graph)
        values.update(
            (name, known) for name, known in zip(node.input_names, node.input_types, strict=True) if name
        )
        near = Neighbourhood(source.model.graph, values)
        for name, array in zip(filter(None, node.output_names), expected, strict=True):
            assert all(each in near[name].held for each in array.ravel().tolist()), node
            count += array.size > 0 and near[name].held.stop < 2**63
        if count >= COUNT:
            return
    pytest.fail("No drawn node had a bounded result.")
