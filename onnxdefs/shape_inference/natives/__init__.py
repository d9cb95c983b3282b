"""Inference that the rule language cannot express. A schema picks one with `native: NAME`."""

from onnxdefs.rules.builtins.types import as_type
from onnxdefs.shape_inference.calls import BodyInputs, Native
from onnxdefs.shape_inference.natives import einsum, loops, subgraphs

NATIVES: dict[str, Native] = {
    "einsum": einsum.infer,
    "flex_attention": subgraphs.infer_modifiers,
    "if": subgraphs.infer_branches,
    "loop": loops.infer_loop,
    "scan": loops.infer_scan,
    "scan_batched": loops.infer_batched_scan,
    "sequence_map": subgraphs.infer_map,
}

BODY_INPUTS: dict[str | None, BodyInputs] = {
    "flex_attention": lambda inputs, scope, *_: [as_type(scope["modified"])],
    "if": lambda *_: [],
    "loop": loops.loop_inputs,
    "scan": lambda inputs, scope, *_: loops.scan_inputs(inputs, scope)[0],
    "scan_batched": lambda inputs, scope, *_: loops.batched_scan_inputs(inputs, scope)[0],
    "sequence_map": lambda inputs, *_: subgraphs.samples(inputs),
}
