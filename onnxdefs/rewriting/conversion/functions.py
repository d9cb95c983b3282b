"""Local functions, converted call by call. Calls that need different nodes get a copy each."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.model.findings import Findings
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names
from onnxdefs.model.nodes import BoundFunction
from onnxdefs.model.reading import BoundModel, bind_function
from onnxdefs.model.scopes import Values
from onnxdefs.proto import AttributeProto, FunctionProto
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rewriting.driver import Driver
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.headers import set_imports
from onnxdefs.rewriting.offers import Refusal
from onnxdefs.rewriting.plans import Tally
from onnxdefs.rewriting.splicing import Splicer
from onnxdefs.schema.domains import domain_key
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.value_types import ANYTHING


class Variants:
    """The converted copies of a model's functions. The first of each keeps the function's name."""

    def __init__(self, model: BoundModel, goal: Goal, walk: Walk) -> None:
        self.driver = Driver(goal, walk, self)
        self.tally = Tally()
        self._model = model
        self._names = Names(each.name for each in model.proto.functions)
        self._copies: dict[BoundFunction, dict[bytes, FunctionProto]] = {}
        self._answers: dict[object, str | Refusal] = {}

    def name_for(self, function: BoundFunction, form: Form, inputs: Inputs) -> str | Refusal:
        key = (function, inputs, *[(name, each.SerializeToString()) for name, each in form.listed])
        if key not in self._answers:
            defaults = {each.name: each for each in function.proto.attribute_proto}
            self._answers[key] = self._convert(function, inputs, defaults | form.attributes)
        return self._answers[key]

    def _convert(
        self, function: BoundFunction, inputs: Inputs, arguments: Mapping[str, AttributeProto] | None
    ) -> str | Refusal:
        driver, copy = self.driver, type(function.proto)()
        copy.CopyFrom(function.proto)
        bound, values = bind_function(copy, function.binder), Values()
        values.update(dict.fromkeys(copy.input))
        values.update(zip(copy.input, inputs, strict=False))
        driver.walk.block(bound, Frame(Findings(), {}, arguments=arguments), values)
        plan = driver.plan(bound, values, arguments)
        if causes := plan.obstacles(Splicer.within([bound])):
            return Refusal(causes[0].message, causes=causes)
        tally = plan.commit(Splicer.within([bound]))
        set_imports(copy, driver.goal.opsets, tally.domains)
        copies = self._copies.setdefault(function, {})
        if (content := copy.SerializeToString()) not in copies:
            if copies or self._is_hidden(copy):
                copy.name = self._names.fresh(copy.name)
            copies[content] = copy
            self.tally.absorb(tally)
        return copies[content].name

    def _is_hidden(self, function: FunctionProto) -> bool:
        """Whether the target has an operator of the function's name, which would take over its calls."""
        domain = domain_key(function.domain)
        opset = self.driver.goal.opsets.get(domain)
        return opset is not None and self._model.registry.find(function.name, opset, domain) is not None

    def write(self) -> list[str]:
        """Put the copies in the model. Gives a remark for each unused function that could not move."""
        self.driver = Driver(self.driver.goal._replace(doubts=False), self.driver.walk, self)
        remarks, functions = [], self._model.proto.functions
        for function in self._model.functions.listed:
            if function not in self._copies:
                answer = self._convert(function, (ANYTHING,) * len(function.proto.input), None)
                if isinstance(answer, Refusal):
                    name = quoted(function.proto.name)
                    remarks.append(f"The function {name} is dropped, since nothing calls it. {answer.reason}")
        listed = [each for old in self._model.functions.listed for each in self._copies.get(old, {}).values()]
        del functions[:]
        functions.extend(listed)
        return remarks
