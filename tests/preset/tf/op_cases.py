"""Calls that `tf.raw_ops` and `tfnative.ops` must answer alike: each is an op's name and its keywords."""

import numpy as np

_random = np.random.default_rng(0)


def floats(*shape):
    return _random.uniform(0.1, 0.9, shape).astype(np.float32)


def ints(*values):
    return np.array(values, np.int32)


def text(*values):
    return np.array(values, object)


class Function(str):
    """The name of a function that both sides define: `Double` or `Negate`, of one float."""


X, Y = floats(2, 3), floats(2, 3)
I, J = ints([7, -4, 9], [1, 12, 5]), ints([2, 3, 4], [5, 1, 2])  # noqa: E741
P, Q = X > 0.5, Y > 0.5
Z = (X + 1j * Y).astype(np.complex64)
SQUARE = floats(3, 3) + 3 * np.eye(3, dtype=np.float32)
SYMMETRIC = SQUARE @ SQUARE.T
IMAGE, VOLUME, WAVE = floats(1, 4, 4, 3), floats(1, 4, 4, 4, 1), (floats(4, 4) + 0j).astype(np.complex64)
WORDS = text(b" Two words", b"caf\xc3\xa9")
ONES, WINDOW = [1, 1, 1, 1], [1, 2, 2, 1]
SPARSE = {"indices": np.array([[0, 1], [1, 2]]), "values": floats(2), "shape": np.array([2, 3])}
EXAMPLE = b"\n\x0f\n\r\n\x01a\x12\x08\x12\x06\n\x04\x00\x00\x80?"  # a = [1.0]


def each(names, **keywords):
    return [(name, keywords) for name in names.split()]


CASES = [
    *each("Abs Acos Asin Asinh Atan Atanh Ceil Cos Cosh Digamma Erf Erfc Erfinv Exp Expm1 Floor Inv IsFinite", x=X),
    *each("IsInf IsNan Lgamma Log Log1p Ndtri Neg Reciprocal Rint Round Rsqrt Sigmoid Sign Sin Sinh Sqrt Square", x=X),
    *each("Tan Tanh ZerosLike OnesLike BesselI0 BesselI1 BesselJ0 BesselK0 Dawsn Expint FresnelCos Spence", x=X),
    *each("Acosh", x=X + 1),
    *each("Elu Relu Relu6 Selu Softplus Softsign", features=X - 0.5),
    *each("Softmax LogSoftmax", logits=X),
    *each("Identity Rank Shape Size Snapshot StopGradient PreventGradient Squeeze", input=X),
    *each("Add AddV2 Sub Mul Div RealDiv DivNoNan MulNoNan Pow Maximum Minimum SquaredDifference", x=X, y=Y),
    *each("Xdivy Xlogy Xlog1py Equal NotEqual Less LessEqual Greater GreaterEqual ApproximateEqual", x=X, y=Y),
    *each("Atan2", y=X, x=Y),
    *each("Igamma Igammac", a=X, x=Y),
    *each("FloorDiv FloorMod Mod TruncateDiv TruncateMod BitwiseAnd BitwiseOr BitwiseXor", x=I, y=J),
    *each("LeftShift RightShift", x=J, y=J),
    *each("Invert PopulationCount", x=I),
    *each("LogicalAnd LogicalOr", x=P, y=Q),
    *each("LogicalNot", x=P),
    *each("Sum Prod Mean Max Min EuclideanNorm", input=X, axis=[1], keep_dims=True),
    *each("All Any", input=P, axis=0),
    *each("ArgMax ArgMin", input=X, dimension=1, output_type=np.int32),
    *each("Cumsum Cumprod CumulativeLogsumexp", x=X, axis=1, exclusive=False, reverse=True),
    *each("SegmentSum SegmentProd SegmentMean SegmentMax SegmentMin", data=SQUARE, segment_ids=[0, 0, 1]),
    *each("UnsortedSegmentSum UnsortedSegmentMax", data=SQUARE, segment_ids=[1, 0, 1], num_segments=2),
    *each("Real Imag Angle Conj", input=Z),
    *each("FFT IFFT FFT2D IFFT2D", input=WAVE),
    *each("MatrixInverse MatrixDeterminant LogMatrixDeterminant MatrixDiagPart DiagPart Qr Lu", input=SQUARE),
    *each("Cholesky SelfAdjointEigV2 MatrixSquareRoot", input=SYMMETRIC),
    *each("MatrixSolve MatrixTriangularSolve", matrix=SQUARE, rhs=X.T),
    *each("BatchMatMul BatchMatMulV2", x=X[None], y=Y[None], adj_y=True),
    *each("Unique UniqueWithCounts", x=ints(3, 1, 3), out_idx=np.int64),
    *each("ResizeBilinear ResizeNearestNeighbor ResizeBicubic ResizeArea", images=IMAGE, size=[2, 3]),
    *each("RGBToHSV HSVToRGB", images=IMAGE),
    *each("StringLower StringUpper StringStrip StringLength EncodeBase64", input=WORDS),
    *each("StatelessRandomUniform StatelessRandomNormal StatelessTruncatedNormal", shape=[3], seed=[1, 2]),
    *each("TensorScatterAdd TensorScatterUpdate", tensor=X, indices=[[0, 1]], updates=[5.0]),
    *each("LowerBound UpperBound", sorted_inputs=np.sort(X), values=Y),
    *each("Diag MatrixDiag", diagonal=X[0]),
    *each("AddN", inputs=[X, Y, X]),
    *each("ShapeN IdentityN", input=[X, SQUARE]),
    ("IdentityN", {"input": [X, I, WORDS]}),
    ("MatMul", {"a": X, "b": Y, "transpose_b": True}),
    ("Einsum", {"inputs": [X, Y], "equation": "ij,kj->ik"}),
    ("Svd", {"input": X, "full_matrices": True}),
    ("Cast", {"x": X * 9, "DstT": np.int16}),
    ("Bitcast", {"input": X, "type": np.uint8}),
    ("Complex", {"real": X, "imag": Y}),
    ("ComplexAbs", {"x": Z}),
    ("RFFT", {"input": X, "fft_length": [2]}),
    ("Select", {"condition": P, "x": X, "y": Y}),
    ("SelectV2", {"condition": P, "t": X, "e": 0}),
    ("Where", {"condition": P}),
    ("ClipByValue", {"t": X, "clip_value_min": 0.3, "clip_value_max": 0.6}),
    ("Range", {"start": 1, "limit": 9, "delta": 3}),
    ("LinSpace", {"start": 0.0, "stop": 1.0, "num": 5}),
    ("Fill", {"dims": [2, 2], "value": "a"}),
    ("Reshape", {"tensor": X, "shape": [3, -1]}),
    ("Transpose", {"x": X, "perm": [1, 0]}),
    ("ExpandDims", {"input": X, "axis": 0}),
    ("Squeeze", {"input": IMAGE, "axis": [0]}),
    ("BroadcastTo", {"input": X, "shape": [2, 2, 3]}),
    ("Tile", {"input": X, "multiples": [1, 2]}),
    ("ConcatV2", {"values": [X, Y], "axis": 1}),
    ("Pack", {"values": [X, Y], "axis": 1}),
    ("Unpack", {"value": X, "num": 3, "axis": 1}),
    ("Split", {"axis": 1, "value": X, "num_split": 3}),
    ("SplitV", {"value": X, "size_splits": [1, 2], "axis": 1, "num_split": 2}),
    ("Slice", {"input": X, "begin": [0, 1], "size": [2, 2]}),
    ("StridedSlice", {"input": X, "begin": [1, 0], "end": [2, 0], "strides": [1, 2], "end_mask": 2}),
    ("GatherV2", {"params": X, "indices": [2, 0], "axis": 1}),
    ("GatherNd", {"params": X, "indices": [[1, 2]]}),
    ("ScatterNd", {"indices": [[1]], "updates": [4.0], "shape": [3]}),
    ("Pad", {"input": X, "paddings": [[1, 0], [0, 1]]}),
    ("MirrorPad", {"input": X, "paddings": [[1, 0], [0, 1]], "mode": "REFLECT"}),
    ("ReverseV2", {"tensor": X, "axis": [1]}),
    ("Roll", {"input": X, "shift": 1, "axis": 1}),
    ("OneHot", {"indices": J[0], "depth": 5, "on_value": 1.0, "off_value": 0.0}),
    ("TopKV2", {"input": X, "k": 2}),
    ("DynamicPartition", {"data": X[0], "partitions": [0, 1, 0], "num_partitions": 2}),
    ("DynamicStitch", {"indices": [ints(1), ints(0)], "data": [X[:1], Y[:1]]}),
    ("InvertPermutation", {"x": [2, 0, 1]}),
    ("Bincount", {"arr": J[0], "size": 5, "weights": X[0]}),
    ("Bucketize", {"input": X, "boundaries": [0.25, 0.5, 0.75]}),
    ("LeakyRelu", {"features": X - 0.5, "alpha": 0.3}),
    ("BiasAdd", {"value": X, "bias": Y[0]}),
    ("L2Loss", {"t": X}),
    ("LRN", {"input": IMAGE, "depth_radius": 1, "beta": 0.75}),
    ("Conv2D", {"input": IMAGE, "filter": floats(2, 2, 3, 2), "strides": ONES, "padding": "SAME"}),
    ("Conv3D", {"input": VOLUME, "filter": floats(2, 2, 2, 1, 1), "strides": [1, *ONES], "padding": "VALID"}),
    ("DepthwiseConv2dNative", {"input": IMAGE, "filter": floats(2, 2, 3, 1), "strides": ONES, "padding": "VALID"}),
    ("MaxPool", {"input": IMAGE, "ksize": WINDOW, "strides": WINDOW, "padding": "VALID"}),
    ("AvgPool", {"value": IMAGE, "ksize": WINDOW, "strides": ONES, "padding": b"SAME"}),
    ("SpaceToDepth", {"input": IMAGE, "block_size": 2}),
    ("SoftmaxCrossEntropyWithLogits", {"features": X, "labels": Y}),
    ("SparseSoftmaxCrossEntropyWithLogits", {"features": X, "labels": [0, 2]}),
    ("FakeQuantWithMinMaxArgs", {"inputs": X, "min": 0, "max": 1.0, "num_bits": 4}),
    ("QuantizeV2", {"input": X, "min_range": 0.0, "max_range": 1.0, "T": "quint8"}),
    ("EnsureShape", {"input": X, "shape": [None, 3]}),
    ("PlaceholderWithDefault", {"input": X, "shape": None}),
    ("Empty", {"shape": [2], "dtype": np.float64, "init": True}),
    ("Const", {"value": X, "dtype": np.float32}),
    ("SerializeTensor", {"tensor": I}),
    ("AsString", {"input": X, "precision": 2}),
    ("StringToNumber", {"string_tensor": ["1", "25"], "out_type": np.int64}),
    ("StringJoin", {"inputs": [WORDS, WORDS], "separator": "+"}),
    ("StringSplitV2", {"input": WORDS, "sep": " "}),
    ("StringToHashBucketStrong", {"input": WORDS, "num_buckets": 100, "key": [1, 2]}),
    ("StringFormat", {"inputs": [I, WORDS], "template": "%s and %s"}),
    ("Substr", {"input": WORDS, "pos": 1, "len": 3, "unit": "UTF8_CHAR"}),
    ("RegexReplace", {"input": WORDS, "pattern": "o", "rewrite": "0"}),
    ("UnicodeDecode", {"input": WORDS, "input_encoding": "UTF-8"}),
    ("DecodeRaw", {"bytes": [b"\x01\x00\x02\x00"], "out_type": np.int16}),
    ("DecodeCSV", {"records": ["1,a", ",b"], "record_defaults": [ints(9), text(b"")]}),
    ("SparseReorder", {f"input_{key}": value for key, value in SPARSE.items()}),
    ("SparseTensorDenseMatMul", {f"a_{key}": value for key, value in SPARSE.items()} | {"b": SQUARE}),
    ("RaggedRange", {"starts": [0, 2], "limits": [2, 5], "deltas": 1}),
    (
        "ParseSingleExample",
        {
            "serialized": EXAMPLE,
            "dense_defaults": [floats(1), floats(2)],
            "num_sparse": 1,
            "sparse_keys": ["s"],
            "dense_keys": ["a", "b"],
            "sparse_types": [np.int64],
            "dense_shapes": [[1], [2]],
        },
    ),
    ("PartitionedCall", {"args": [X[0, 0]], "Tout": [np.float32], "f": Function("Double")}),
    (
        "StatelessIf",
        {
            "cond": False,
            "input": [X[0, 0]],
            "Tout": [np.float32],
            "then_branch": Function("Double"),
            "else_branch": Function("Negate"),
        },
    ),
    (
        "StatelessCase",
        {
            "branch_index": 1,
            "input": [X[0, 0]],
            "Tout": [np.float32],
            "branches": [Function("Negate"), Function("Double")],
        },
    ),
]
