import numpy as np

from tests.operators.drawing import generates


def floats(values):
    return np.array(values, np.float32)


@generates("Upsample")
def upsample(g):
    data, scales = g.tensor(g.shape(4, 4, empty=False)), [1.0, 1.0, g.pick(1.0, 2.0), g.pick(1.5, 3.0)]
    given = floats(scales) if g.version >= 9 else None
    return g.node(data, given, scales=scales, height_scale=scales[2], width_scale=scales[3])


@generates("Resize")
def resize(g):
    data = g.tensor([dim + 2 for dim in g.shape(low=1, empty=False)])
    axes = g.maybe(g.rng.sample(range(data.ndim), g.int(1, data.ndim))) if g.version >= 18 else None
    scales = floats([g.pick(0.5, 0.6, 0.7, 1, 1.5, 2) for _ in axes or data.shape])
    if g.version == 10:
        return g.node(data, scales)
    absent = floats([]) if g.version == 11 else None
    mapping = g.maybe(g.value_of("coordinate_transformation_mode"))
    roi = floats([0.25] * scales.size + [0.75] * scales.size) if mapping == "tf_crop_and_resize" else absent
    if g.chance():
        return g.node(data, roi, scales, axes=axes, coordinate_transformation_mode=mapping)
    sizes, policy = g.tensor(scales.shape, "int64", 2, 7), g.value_of("keep_aspect_ratio_policy")
    return g.node(
        data,
        roi,
        absent,
        sizes,
        axes=axes,
        coordinate_transformation_mode=mapping,
        keep_aspect_ratio_policy=policy,
    )


@generates("GridSample")
def grid_sample(g):
    n, k = g.dim(empty=False), g.int(2, 3) if g.version >= 20 else 2
    data, grid = (
        g.tensor((n, *g.shape(k + 1, k + 1, False))),
        g.tensor((n, *g.shape(k, k, False), k), low=-1, high=1),
    )
    return g.node(data, grid, padding_mode=g.value_of("padding_mode"), align_corners=g.maybe(1))


@generates("AffineGrid")
def affine_grid(g):
    n, k = g.dim(empty=False), g.int(2, 3)
    return g.node(g.tensor((n, k, k + 1)), g.ints([n, *(g.int(2, 4) for _ in range(k + 1))]))


@generates("RoiAlign")
def roi_align(g):
    data, count = g.tensor(g.shape(4, 4, empty=False)), g.dim()
    items = g.tensor((count,), "int64", 0, len(data) - 1)
    return g.node(data, g.tensor((count, 4)), items, output_height=g.maybe(2), output_width=g.maybe(3))


@generates("MaxRoiPool")
def max_roi_pool(g):
    regions = floats([[0, 0, 0, 1, 1]] * g.int(1, 3))
    return g.node(g.tensor(g.shape(4, 4, empty=False)), regions, pooled_shape=[g.int(1, 3), g.int(1, 3)])


@generates("NonMaxSuppression")
def non_max_suppression(g):
    n, classes, count = g.shape(3, 3, empty=False)
    limit, overlap = g.maybe(g.ints([g.int(0, 3)]), 0.8), g.maybe(floats([0.5]))
    return g.node(g.tensor((n, count, 4)), g.tensor((n, classes, count)), limit, overlap)


@generates("CenterCropPad")
def center_crop_pad(g):
    shape = g.shape(low=1, empty=False)
    axes = g.maybe(g.rng.sample(range(-len(shape), 0), g.int(1, len(shape))))
    return g.node(g.tensor(shape), g.tensor((len(axes or shape),), g.dtype(1)), axes=axes)


@generates("DepthToSpace", "SpaceToDepth")
def blocks(g):
    side, (n, c, h, w) = g.int(1, 3), g.shape(4, 4)
    shape = (n, c * side * side, h, w) if g.operator == "DepthToSpace" else (n, c, h * side, w * side)
    return g.node(g.tensor(shape), blocksize=side, mode=g.value_of("mode"))


@generates("ImageDecoder")
def image_decoder(g):
    height, width = g.shape(2, 2, empty=False)
    content = f"P6 {width} {height} 255 ".encode() + bytes(3 * height * width)
    return g.node(np.frombuffer(content, np.uint8), pixel_format=g.value_of("pixel_format"))
