import math

import numpy as np

from tests.operators.drawing import generates


class Window:
    """A window that fits its input, with the attributes that this version has."""

    def __init__(self, g, k=None, pads_below_kernel=False):
        k = k or g.pick(1, 2, 2, 3)
        self.kernel = [g.int(1, 3) for _ in range(k)]
        auto_pad = g.maybe(g.value_of("auto_pad"), 0.4)
        strides = g.maybe([g.int(1, 3) for _ in range(k)], 0.7)
        is_dilated = "dilations" in g.schema.attributes and auto_pad in (None, "NOTSET", "VALID")
        dilations = g.maybe([g.int(1, 2) for _ in range(k)]) if is_dilated else None
        pads = [g.int(0, n - 1 if pads_below_kernel else 2) for n in self.kernel * 2]
        pads = g.maybe(pads) if auto_pad in (None, "NOTSET") else None
        self.attributes = {"auto_pad": auto_pad, "strides": strides, "dilations": dilations, "pads": pads}
        self.strides, pads = strides or [1] * k, pads or [0] * 2 * k
        spans = [(n - 1) * gap + 1 for n, gap in zip(self.kernel, dilations or [1] * k, strict=True)]
        self.size = [span + g.int(0, 4) for span in spans]
        self.positions = [
            (self.size[i] + pads[i] + pads[k + i] - spans[i]) // self.strides[i] + 1 for i in range(k)
        ]


@generates("Conv", "ConvInteger", "QLinearConv", "DeformConv")
def convolution(g):
    window, group = Window(g, 2 if g.operator == "DeformConv" else None), g.pick(1, 1, 2)
    n, c, m, dtype = g.dim(), g.int(1, 2), group * g.int(1, 2), g.dtype(among=("float32", "uint8"))
    x, w = g.tensor((n, c * group, *window.size), dtype), g.tensor((m, c, *window.kernel), dtype)
    attributes = window.attributes | {"group": group, "kernel_shape": g.maybe(window.kernel)}
    if g.operator == "Conv":
        return g.node(x, w, g.maybe(g.tensor((m,))), **attributes)
    if g.operator == "ConvInteger":
        return g.node(x, w, g.maybe(g.tensor((), dtype)), g.maybe(g.tensor((), dtype)), **attributes)
    if g.operator == "DeformConv":
        taps = math.prod(window.kernel)
        offset, mask = (g.tensor((n, count, *window.positions)) for count in (2 * taps, taps))
        return g.node(x, w, offset, g.maybe(g.tensor((m,))), g.maybe(mask), **attributes)
    whole, each = ((g.tensor(shape), g.tensor(shape, dtype)) for shape in ((), g.pick((), (m,))))
    return g.node(x, *whole, w, *each, *whole, g.maybe(g.tensor((m,), "int32")), **attributes)


@generates("ConvTranspose")
def transposed_convolution(g):
    window, group, m = Window(g, pads_below_kernel=True), g.pick(1, 1, 2), g.int(1, 2)
    c = group * g.int(1, 2)
    size = [dim + 2 for dim in window.size]
    return g.node(
        g.tensor((g.dim(empty=False), c, *size)),
        g.tensor((c, m, *window.kernel)),
        g.maybe(g.tensor((m * group,))),
        group=group,
        output_padding=g.maybe([g.int(0, stride - 1) for stride in window.strides]),
        output_shape=g.maybe([(d - 1) * s + 1 for d, s in zip(size, window.strides, strict=True)], 0.2),
        **window.attributes,
    )


@generates("Col2Im")
def col2im(g):
    window = Window(g, g.int(2, 3))
    columns = g.tensor((g.int(1, 2), g.int(1, 2) * math.prod(window.kernel), math.prod(window.positions)))
    return g.node(columns, g.ints(window.size), g.ints(window.kernel), **window.attributes)


@generates("MaxPool", "AveragePool", "LpPool")
def pooling(g):
    window = Window(g, pads_below_kernel=True)
    return g.node(
        g.tensor((g.dim(), g.int(1, 2), *window.size)),
        outputs=g.int(1, len(g.schema.outputs)),
        kernel_shape=window.kernel,
        ceil_mode=g.maybe(1),
        **window.attributes,
    )


@generates("MaxUnpool")
def unpooling(g):
    window = Window(g, pads_below_kernel=True)
    if 1 in window.positions:  # Pads could then leave an empty result, with no place for the values.
        window.attributes.pop("pads", None)
    shape = (1, 2, *window.positions)
    size = g.maybe(g.ints([1, 2, *(dim + 4 for dim in window.size)]))
    return g.node(
        g.tensor(shape), np.zeros(shape, np.int64), size, kernel_shape=window.kernel, **window.attributes
    )
