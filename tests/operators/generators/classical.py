import numpy as np
from onnx import TensorProto, helper, numpy_helper

from tests.operators.drawing import Typed, generates


def words(g, shape):
    return np.array(["a b", "b", "C"], object)[g.tensor(shape, "int64", 0, 2), ...].reshape(shape)


def table(g):
    return g.tensor(g.shape(2, 2, empty=False))


def labels(g, count, integers="classlabels_ints"):
    return g.pick({integers: list(range(count))}, {"classlabels_strings": list("abcde"[:count])})


def a_map(key, content):
    return Typed(
        content, helper.make_map_type_proto(key, helper.make_tensor_type_proto(TensorProto.FLOAT, []))
    )


@generates("ArrayFeatureExtractor")
def extractor(g):
    data = g.tensor(g.shape(1, 3, empty=False))
    return g.node(data, g.tensor(g.shape(1, 1, empty=False), "int64", 0, data.shape[-1] - 1))


@generates("Binarizer", "Normalizer", "Scaler", "Imputer")
def preprocessing(g):
    data = table(g)
    each = [1.0] * g.pick(1, data.shape[1])
    return g.node(data, norm=g.value_of("norm"), offset=each, scale=each, imputed_value_floats=each)


@generates("CastMap")
def cast_map(g):
    content = a_map(TensorProto.INT64, {0: 1.0, 2: 3.0})
    return g.node(
        content, cast_to=g.value_of("cast_to"), map_form=g.value_of("map_form"), max_map=g.int(3, 5)
    )


@generates("DictVectorizer")
def dict_vectorizer(g):
    return g.node(a_map(TensorProto.STRING, {"a": 1.0}), string_vocabulary=list("abc"[: g.int(1, 3)]))


@generates("CategoryMapper", "LabelEncoder", "OneHotEncoder")
def encoder(g):
    shape, is_text = g.shape(1, 2, empty=False), g.chance()
    data = words(g, shape) if is_text else g.tensor(shape, "int64")
    if g.operator == "OneHotEncoder":
        return g.node(data, **{"cats_strings": ["a", "b"]} if is_text else {"cats_int64s": [1, 2, 3]})
    keys = {"keys_strings": ["a", "b"]} if is_text else {"keys_int64s": [1, 2]}
    values = g.pick({"values_floats": [0.5, 1.5]}, {"values_int64s": [5, 6]}, {"values_strings": ["x", "y"]})
    return g.node(
        data, cats_strings=["a", "b"], cats_int64s=[1, 2], classes_strings=["a", "b"], **keys, **values
    )


@generates("FeatureVectorizer")
def feature_vectorizer(g):
    rows, widths = g.dim(empty=False), g.shape(1, 3, empty=False)
    return g.node(*(g.tensor((rows, width)) for width in widths), inputdimensions=list(widths))


@generates("LinearClassifier", "LinearRegressor")
def linear_model(g):
    data, classes = table(g), g.int(2, 4)
    rows = g.pick(1, 2) if classes == 2 else classes
    weights = {"coefficients": [0.5] * rows * data.shape[1], "intercepts": [0.0] * rows}
    return g.node(data, outputs=len(g.schema.outputs), targets=rows, **weights, **labels(g, classes))


@generates("SVMClassifier", "SVMRegressor")
def svm(g):
    data, classes = table(g), g.int(2, 4)
    pairs = classes * (classes - 1) // 2 if g.operator == "SVMClassifier" else 1
    probabilities = g.maybe([-1.0] * pairs)
    return g.node(
        data,
        outputs=len(g.schema.outputs),
        kernel_type=g.value_of("kernel_type"),
        kernel_params=[0.1, 0.0, 2.0],
        support_vectors=[0.5] * classes * data.shape[1],
        vectors_per_class=[1] * classes,
        n_supports=classes,
        coefficients=[0.5] * classes * (classes - 1 if g.operator == "SVMClassifier" else 1),
        rho=[0.0] * pairs,
        prob_a=probabilities,
        prob_b=probabilities,
        **labels(g, classes),
    )


@generates("TreeEnsembleClassifier", "TreeEnsembleRegressor")
def old_trees(g):
    count, vote = g.int(2, 4), "class" if "Classifier" in g.operator else "target"
    votes = {"ids": [0, count - 1], "nodeids": [1, 2], "treeids": [0, 0], "weights": [0.5, 1.0]}
    return g.node(
        table(g),
        outputs=len(g.schema.outputs),
        n_targets=count,
        nodes_treeids=[0, 0, 0],
        nodes_nodeids=[0, 1, 2],
        nodes_modes=["BRANCH_LEQ", "LEAF", "LEAF"],
        nodes_featureids=[0, 0, 0],
        nodes_values=[2.0, 0.0, 0.0],
        nodes_truenodeids=[1, 0, 0],
        nodes_falsenodeids=[2, 0, 0],
        **{f"{vote}_{name}": items for name, items in votes.items()},
        **labels(g, count, "classlabels_int64s"),
    )


@generates("TreeEnsemble")
def trees(g):
    count = g.int(1, 3)
    return g.node(
        table(g),
        n_targets=count,
        tree_roots=[0],
        nodes_featureids=[0],
        nodes_modes=numpy_helper.from_array(np.zeros(1, np.uint8)),
        nodes_splits=numpy_helper.from_array(g.tensor((1,))),
        nodes_truenodeids=[0],
        nodes_trueleafs=[1],
        nodes_falsenodeids=[1],
        nodes_falseleafs=[1],
        leaf_targetids=[0, count - 1],
        leaf_weights=numpy_helper.from_array(g.tensor((2,))),
    )


@generates("ZipMap")
def zip_map(g):
    data = table(g)
    return g.node(data, **labels(g, data.shape[1], "classlabels_int64s"))


@generates("RegexFullMatch", "StringSplit")
def on_each_string(g):
    return g.node(words(g, g.shape(low=1)), outputs=len(g.schema.outputs), pattern="a.*", maxsplit=g.maybe(1))


@generates("StringConcat")
def string_concat(g):
    shape = g.shape(low=1)
    return g.node(words(g, shape), words(g, g.broadcastable(shape) or (1,)))


@generates("StringNormalizer")
def string_normalizer(g):
    shape = (*g.pick((), (1,)), g.dim(empty=False))
    return g.node(words(g, shape), stopwords=g.maybe(["b"]), is_case_sensitive=1, locale="C")


@generates("TfIdfVectorizer")
def tf_idf(g):
    return g.node(
        g.tensor(g.shape(1, 2, empty=False), "int64"),
        mode=g.value_of("mode"),
        min_gram_length=1,
        max_gram_length=2,
        max_skip_count=g.int(0, 2),
        pool_int64s=[1, 2, 1, 2],
        ngram_counts=[0, 2],
        ngram_indexes=[0, g.int(2, 5), 1],
    )
