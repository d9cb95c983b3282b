"""Inference that the rule language cannot express. A schema picks one with `native: NAME`."""

from onnxdefs.shape_inference.calls import Native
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
