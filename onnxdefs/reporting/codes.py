"""Every diagnostic code, with its severity and meaning. The manual's page of codes comes from here.

An operator's own rules add codes of the form `Op/rule-id`, which are errors unless the rule says not.
Those of a runtime's rules have the form `runtime/rule-id`.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Code(NamedTuple):
    meaning: str
    severity: Severity = "error"


GROUPS: dict[str, dict[str, Code]] = {
    "Model": {
        "unreadable-model": Code("The file is missing, damaged or not an ONNX model."),
        "ir-version": Code("The IR version is missing, too new, or too old for a feature in use."),
        "opset-import": Code("No opset is imported, one has no usable version, or a node's domain has none."),
        "duplicate-opset": Code("One domain is imported at two versions.", "warning"),
        "unknown-opset": Code("An imported opset is outside the domain's known versions.", "warning"),
        "unknown-domain": Code("No schemas are loaded for a domain; its nodes go unchecked.", "warning"),
        "duplicate-metadata": Code("Two metadata entries of the model share a key."),
        "training-info": Code("A binding names no variable or output, or assigns a variable twice."),
        "device-configuration": Code("A device configuration or a sharding lacks a part, or fits no node."),
        "limit-exceeded": Code("Graphs or function calls nest deeper than the stated limit."),
    },
    "Graph": {
        "missing-name": Code("A graph, value, initializer, function or attribute has no name."),
        "duplicate-value": Code("A value is defined twice, in one graph or in nested ones."),
        "shadowed-value": Code("A subgraph's input has the name of a value outside it."),
        "duplicate-node-name": Code("Two nodes of one graph share a name."),
        "duplicate-value-info": Code("The `value_info` of a graph or function has one name twice."),
        "undefined-value": Code("A node input or graph output names a value that nothing defines."),
        "node-order": Code("A node reads a value that only a later node produces."),
        "invalid-type": Code("A declared type lacks a required part, or has one that cannot be."),
        "unknown-annotation": Code("A quantization annotation has a key that ONNX lacks.", "warning"),
        "initializer-not-input": Code("Before IR version 4, an initializer is not among the inputs."),
    },
    "Node": {
        "empty-node": Code("A node has no operator name, or neither inputs nor outputs."),
        "unknown-operator": Code("The imported opset has no operator of this name."),
        "experimental-operator": Code("The operator was an experiment that ONNX withdrew.", "warning"),
        "deprecated-operator": Code("The operator is deprecated in the imported opset."),
        "input-count": Code("A node has too few or too many inputs."),
        "output-count": Code("A node has too few or too many outputs."),
        "missing-input": Code("A required input is left empty."),
        "missing-output": Code("A required output is left empty."),
        "unknown-attribute": Code("The operator or function has no attribute of this name."),
        "duplicate-attribute": Code("A node sets one attribute twice."),
        "missing-attribute": Code("A required attribute is not set."),
        "attribute-type": Code("An attribute has another type than its schema gives."),
        "malformed-attribute": Code("An attribute's stored value contradicts its type or its reference."),
        "attribute-reference": Code("An attribute refers to one that its function does not declare."),
        "attribute-value": Code("An attribute's value is outside its enumeration or range."),
    },
    "Tensor": {
        "tensor-type": Code("A tensor has no element type, or an unknown one."),
        "tensor-shape": Code("A tensor has a negative dim, or more elements than can be counted."),
        "tensor-data": Code("A tensor's data is missing, short, or in the wrong field."),
        "tensor-surplus": Code("A tensor holds more data than its shape needs.", "warning"),
        "sparse-tensor": Code("A sparse tensor's values, indices and shape do not fit together."),
        "external-data": Code("External data is missing, of the wrong size, or outside the model's folder."),
        "unchecked-data": Code("A model in memory has no folder in which to find its data.", "warning"),
    },
    "Function": {
        "duplicate-function": Code("Two model-local functions share domain, name and overload."),
        "function-signature": Code("A function repeats an input, output or attribute name."),
        "function-opset": Code("A function and its model import opsets that disagree on an operator."),
        "function-recursion": Code("A function calls itself, directly or through others."),
        "function-call": Code("A call has too many inputs or outputs, or an unknown overload."),
    },
    "Types and shapes": {
        "type-constraint": Code("An input or output has a type that the operator does not accept."),
        "type-mismatch": Code("Values that must have one type have different ones."),
        "rank-mismatch": Code("An input has a rank that the operator does not accept."),
        "dim-mismatch": Code("Dims that must be equal differ."),
        "not-broadcastable": Code("Shapes cannot be broadcast together."),
        "axis-out-of-range": Code("An axis does not exist in the tensor."),
        "duplicate-axis": Code("A list of axes names one axis twice."),
        "negative-dim": Code("An output would have a negative dim."),
        "no-size-fits": Code("The nodes demand sizes of the inputs that contradict each other."),
        "only-empty-fits": Code("The nodes' demands hold only if a dim of the inputs is 0.", "warning"),
        "declared-type": Code("A value's declared type contradicts the inferred one."),
        "declared-shape": Code("A value's declared shape contradicts the inferred one."),
        "declared-dim": Code(
            "A declared symbol, a dim at the given sizes, or one in a loop is not the real one.", "warning"
        ),
        "subgraph-signature": Code("A subgraph's inputs or outputs do not fit its node."),
        "inference-function": Code("The Python inference function of a schema refused the node."),
        "not-inferred": Code("A rule failed or a limit was reached; a node went unchecked.", "warning"),
    },
    "Runtimes": {
        "runtime-ir-version": Code("The runtime does not load this IR version."),
        "runtime-opset": Code("The runtime does not load this opset."),
        "runtime-domain": Code("A node is in a domain that the runtime does not have."),
        "runtime-function": Code("A node calls a function that the model does not define."),
        "runtime-kernel": Code("The runtime has no kernel for this version of the operator."),
        "runtime-type": Code("The runtime has kernels for the operator, but none for these types."),
        "runtime-result": Code(
            "The runtime runs the node, and gives other numbers than the standard. If only for some values, "
            "this is a warning."
        ),
    },
    "Conversion": {
        "not-convertible": Code("No nodes of the target are known to give the same results as this one."),
    },
    "Schema files": {
        "yaml-syntax": Code("The file is not YAML in UTF-8, or repeats a key."),
        "yaml-limit": Code("The file is larger or more deeply nested than the stated limit."),
        "schema-format": Code("A key or value does not fit the JSON Schema."),
        "schema-layout": Code("A file or folder is not where a domain's layout expects it."),
        "version-range": Code("A version lies outside its domain's range."),
        "duplicate-schema": Code("One operator version is defined twice."),
        "bad-extends": Code("`extends` does not name the version just before, or edits what is absent."),
        "unknown-template": Code("`use` names no template, or templates use each other in a circle."),
        "template-needs": Code(
            "A template's `needs` is not what it reads, or an operator lacks such a name."
        ),
        "bad-parameter": Code("An input or output repeats a name, or is variadic out of place."),
        "bad-type": Code("A type is not an element type, type string, type variable or named set."),
        "bad-default": Code("An attribute's default or values do not fit its type."),
        "bad-rule": Code("A rule is outside the language, uses an unknown name, or can never fail."),
        "copied-value": Code("`like` copies an input's elements, and no example shows that.", "warning"),
        "bad-body": Code("A function body is malformed, misuses an operator, or disagrees with the rules."),
        "bad-runtime": Code("A runtime names a domain, operator, version or code that does not exist."),
        "bad-migration": Code("A case of a migration is malformed, or does not keep a node's results."),
        "bad-form": Code("An equal form under `instead` is malformed, or changes a node's results."),
        "missing-migration": Code("A version changes validity or results, and says nothing of migrating."),
        "bad-example": Code("An example is malformed, or the rules do not confirm it."),
        "wrong-numbers": Code("Under `lint --run`, a body or a kernel does not give an example's numbers."),
        "unmarked-change": Code(
            "A default or a result changed, and no change is marked as altering results."
        ),
        "unwritten-prose": Code("A summary or description still says TODO.", "warning"),
        "released-change": Code("The signature or a shape of a released version differs from the export."),
    },
}

CODES = {name: code for group in GROUPS.values() for name, code in group.items()}
