"""The stubs say what the run-time objects do, and no text from a schema becomes code in them."""

import ast
import inspect
from importlib import import_module

import pytest

from onnxdefs import Registry
from onnxdefs.generators.output import Output
from onnxdefs.generators.packages import (
    STANDARD_MODULES,
    STANDARD_STUBS,
    domain_package,
    standard_modules,
    standard_stubs,
)
from onnxdefs.graph.naming import python_names
from tests.support.schemas import write_domain


def declared(statements):
    return [each.target.id for each in statements if isinstance(each, ast.AnnAssign)]


def parameters_in(function):
    given = function.args
    positional = given.args[1:]
    optional = [False] * (len(positional) - len(given.defaults)) + [True] * len(given.defaults)
    return [
        *((each.arg, "POSITIONAL_OR_KEYWORD", flag) for each, flag in zip(positional, optional, strict=True)),
        *([(given.vararg.arg, "VAR_POSITIONAL", False)] if given.vararg else []),
        *(
            (each.arg, "KEYWORD_ONLY", d is not None)
            for each, d in zip(given.kwonlyargs, given.kw_defaults, strict=True)
        ),
    ]


@pytest.mark.parametrize("stub", sorted(STANDARD_STUBS.glob("*v[0-9]*.pyi")), ids=lambda path: path.stem)
def test_a_stub_and_its_module_have_the_same_names_and_parameters(stub):
    tree, module = ast.parse(stub.read_text(encoding="utf-8")), import_module(f"onnxdefs.opsets.{stub.stem}")
    classes = {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}
    own = [name for name in declared(tree.body) if name[0] != "_"]
    imported = {
        a.name: each.module
        for each in tree.body
        if isinstance(each, ast.ImportFrom) and each.level
        for a in each.names
    }
    assert sorted([*own, *imported]) == sorted(dir(module)) == sorted(module.__all__)
    for name, origin in imported.items():
        assert (
            getattr(module, name).schema is getattr(import_module(f"onnxdefs.opsets.{origin}"), name).schema
        )
    for name in own:
        operator, names = getattr(module, name), python_names(getattr(module, name).schema)
        [call] = [
            each for each in classes[f"_{name}Operator"].body if getattr(each, "name", "") == "__call__"
        ]
        real = inspect.signature(operator).parameters.values()
        assert parameters_in(call) == [
            (each.name, each.kind.name, each.default is not each.empty) for each in real
        ]
        assert declared(classes[f"_{name}View"].body) == [*names.inputs, *names.outputs, *names.attributes]
        if len(names.fields) > 1:
            assert tuple(declared(classes[f"_{name}Outputs"].body)) == operator._outputs._fields


def test_the_committed_files_are_those_that_the_generator_writes():
    assert Output(STANDARD_STUBS, standard_stubs()).stale() == []
    assert Output(STANDARD_MODULES, standard_modules()).stale() == []


HOSTILE = r'''
category: other
summary: 'Ends a string """; boom() # {x} \'
description: "\"\"\"\nboom()\n\\N{oops} \e[31m"
deprecated: true
inputs:
  - {name: "a); boom(", type: float, description: '"""'}
  - {name: self, type: float, description: x}
outputs:
  - {name: count, type: float, description: x}
  - {name: _hidden, type: float, description: x}
attributes:
  class: {type: string, default: "'\"); boom() #", description: x, values: {"'\"); boom() #": x, "{Any}": x}}
  int: {type: int, description: x}
  output_count: {type: floats, default: [.inf], description: x}
'''


def test_text_from_a_schema_never_becomes_code(tmp_path):
    folder = write_domain(tmp_path, {"Tensor/1.yaml": HOSTILE, "with-dash/1.yaml": HOSTILE}, "evil'); boom('")
    registry = Registry.standard()
    registry.load(folder)
    for name, text in domain_package([str(folder)], registry).items():
        if name.endswith((".py", ".pyi")):
            compile(text, name, "exec")
            assert "boom" not in {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}


def test_a_file_of_the_user_is_never_replaced_or_removed(tmp_path):
    Output(tmp_path, {"old.py": "1"}).write()
    (tmp_path / "mine.py").write_text("mine")
    with pytest.raises(ValueError, match="not generated"):
        Output(tmp_path, {"mine.py": "2"}).write()
    Output(tmp_path, {"new.py": "2"}).write()
    assert sorted(path.name for path in tmp_path.glob("*.py")) == ["mine.py", "new.py"]
    assert (tmp_path / "mine.py").read_text() == "mine"
