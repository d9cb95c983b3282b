"""Square roots by Newton's method, in a Loop that ends by itself. Run it to write newton_loop.onnx."""

from onnxdefs import graph
from onnxdefs.opsets import v21 as op
from onnxdefs.proto import ModelProto
from onnxdefs.types import BOOL, FLOAT, INT64, Tensor


def newton_loop() -> ModelProto:
    squares = graph.input("squares", FLOAT, ("N",))

    def refine(
        run: Tensor[INT64], going: Tensor[BOOL], guess: Tensor[FLOAT]
    ) -> tuple[Tensor[BOOL], Tensor[FLOAT], Tensor[FLOAT]]:
        better = op.Mul(op.Add(guess, op.Div(squares, guess)), 0.5)
        step = op.ReduceMax(op.Abs(op.Sub(better, guess)), keepdims=0)
        return op.Greater(step, 1e-4), better, step

    roots, steps = op.Loop(50, True, squares, body=refine)
    return graph.build({"roots": roots, "steps": steps})


if __name__ == "__main__":
    graph.save(newton_loop(), "newton_loop.onnx")
