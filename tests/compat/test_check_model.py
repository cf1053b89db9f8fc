"""`check` on graphs written by hand, and on files that are none."""

import os

import pytest
from google.protobuf import text_format

from tensorbind.compat import models


def node(op, name="n", **attributes):
    settings = " ".join(f'attr {{ key: "{key}" value {{ {value} }} }}' for key, value in attributes.items())
    return f'node {{ name: "{name}" op: "{op}" {settings} }}'


def function(name, body, extra=""):
    return f'library {{ function {{ signature {{ name: "{name}" }} {body.replace("node", "node_def")} {extra} }} }}'


FLOAT = "type: DT_FLOAT"
HALF_RANGE = node("Range", Tidx="type: DT_HALF")
COMPILED = 'attr { key: "_XlaMustCompile" value { b: true } }'

# A graph, a release, and the kind of each finding with whether it breaks.
GRAPHS = {
    "plain": (node("MatMul", T=FLOAT), "2.12", []),
    "default": (node("MatMul", T=FLOAT, grad_a="b: false"), "2.12", [("harmless_default", False)]),
    "internal attribute": (node("MatMul", T=FLOAT, _new="b: true"), "2.12", []),
    "attribute of no release": (node("MatMul", T=FLOAT, future="b: false"), "2.22", [("unknown_attribute", True)]),
    "attribute not set": (node("MatMul"), "2.22", [("missing_attribute", True)]),
    "new op": (node("FFTND"), "2.14", [("missing_op", True)]),
    "op for GPUs": (node("FFTND"), "2.15", [("other_device", False)]),
    "op that went": (node("TpuHandleToProtoKey"), "2.22", [("missing_op", True)]),
    "type": (node("MatMul", T="type: DT_STRING"), "2.22", [("unsupported_type", True)]),
    "type in a list": (node("IdentityN", T="list { type: [DT_FLOAT, DT_INT4] }"), "2.12", [("unsupported_type", True)]),
    "text": (node("BiasAdd", T=FLOAT, data_format='s: "HWCN"'), "2.22", [("unsupported_value", True)]),
    "minimum": (node("AddN", T=FLOAT, N="i: 0"), "2.22", [("unsupported_value", True)]),
    "kernel": (HALF_RANGE, "2.12", [("missing_kernel", True)]),
    "kernel under XLA": (node("f") + function("f", HALF_RANGE, COMPILED), "2.12", []),
    "deprecated": (node("TopK", T=FLOAT, k="i: 1") + "versions { producer: 7 }", "2.22", [("removed_op", True)]),
    "older than its deprecation": (node("TopK", T=FLOAT, k="i: 1") + "versions { producer: 6 }", "2.22", []),
    "consumer": (node("NoOp") + "versions { min_consumer: 1500 }", "2.12", [("graph_version", True)]),
    "function": (node("f") + function("f", node("DecodeWebP")), "2.19", [("missing_op", True)]),
    "Python": (node("EagerPyFunc"), "2.22", [("calls_python", True)]),
    "byte order mark": ("\ufeff" + node("FFTND"), "2.14", [("missing_op", True)]),
    "placeholder": (node("f") + function("f", node("MatMul", T='placeholder: "T"')), "2.12", []),
}


@pytest.mark.parametrize("case", GRAPHS)
def test_findings(tensorbind, tmp_path, case):
    graph, release, expected = GRAPHS[case]
    (tmp_path / "graph.pbtxt").write_text(graph, "utf-8")
    done = tensorbind("check", tmp_path / "graph.pbtxt", "--tf", release, "--format", "json")
    assert [(each["kind"], each["breaking"]) for each in done.json[0]["findings"]] == expected
    assert done.status == any(breaking for _, breaking in expected)


@pytest.mark.parametrize("binary", [False, True])
@pytest.mark.parametrize(
    ("message", "around"),
    [("GraphDef", "%s"), ("MetaGraphDef", "graph_def { %s }"), ("SavedModel", "meta_graphs { graph_def { %s } }")],
)
def test_every_container_in_either_encoding(tensorbind, tmp_path, message, around, binary):
    text = around % node("DecodeWebP", "picture")
    data = text_format.Parse(text, models.message_class(message)()).SerializeToString() if binary else text.encode()
    (tmp_path / "model").write_bytes(data)
    assert "node picture: error: the op DecodeWebP is missing" in tensorbind("check", tmp_path / "model").out


def test_the_defaults_that_a_saved_model_states_win(tensorbind, tmp_path):
    def stated(name, value):
        return f'attr {{ name: "{name}" default_value {{ {value} }} }}'

    op = f'op {{ name: "MatMul" {stated("future", "i: 3")} {stated("transpose_a", "b: true")} }}'
    graph = node("MatMul", T=FLOAT, future="i: 3")
    text = f"meta_graphs {{ meta_info_def {{ stripped_op_list {{ {op} }} }} graph_def {{ {graph} }} }}"
    (tmp_path / "saved_model.pbtxt").write_text(text)
    [verdict] = tensorbind("check", tmp_path, "--format", "json").json
    assert [each["kind"] for each in verdict["findings"]] == ["changed_default", "harmless_default"]


def test_a_custom_op_is_told_from_a_new_one(tensorbind, tmp_path):
    (tmp_path / "graph.pbtxt").write_text(node("Twice", "a") + node("Twice", "b"))
    out = tensorbind("check", tmp_path / "graph.pbtxt").out
    assert "No known release works." in out
    assert "node a and 1 more: error: the op Twice is missing. No known release has it: if it is a custom op" in out


def test_markdown(tensorbind, tmp_path):
    (tmp_path / "graph.pbtxt").write_text(node("DecodeWebP"))
    out = tensorbind("check", tmp_path / "graph.pbtxt", "--tf", "2.15,2.20", "--format", "markdown").out
    assert "It works on 2.20.0, and fails on 2.15.1." in out
    assert "| `node n` | **error**: the op DecodeWebP is missing | 2.15.1 | 2.20.0 to " in out


def nested(depth):
    return 'node { op: "NoOp" ' + 'attr { key: "f" value { func { ' * depth + "} } } " * depth + "}"


WHOLE = text_format.Parse(node("MatMul", T=FLOAT), models.message_class("GraphDef")()).SerializeToString()
REFUSED = {
    "empty.pb": (b"", "cut short, empty"),
    "cut.pb": (WHOLE[:-3], "cut short"),
    "picture.png": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "is no SavedModel or GraphDef"),
    "notes.txt": (b"Dear reader,\n", "is no SavedModel or GraphDef"),
    "typo.pbtxt": (b'node { name: "a" }\nnode { opp: "b" }', "in text format: 2:8"),
    "pointer.pb": (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
    "model.keras": (b"PK", "model.export"),
    "deep.pbtxt": (nested(40).encode(), "nested more than 100 deep"),
    "deeper.pbtxt": (nested(5000).encode(), "nested more than 100 deep"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_no_model(tensorbind, tmp_path, name):
    data, cause = REFUSED[name]
    (tmp_path / name).write_bytes(data)
    done = tensorbind("check", tmp_path / name)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


@pytest.mark.parametrize("most", [models.MOST_TEXT_BYTES, models.MOST_BINARY_BYTES])
def test_size_limits(tensorbind, tmp_path, most):
    (tmp_path / "large").write_text(node("NoOp"))
    os.truncate(tmp_path / "large", most + 1)
    assert f"larger than {most >> 20} MiB" in tensorbind("check", tmp_path / "large").err


def test_paths_that_hold_nothing(tensorbind, tmp_path):
    assert "is no file or folder" in tensorbind("check", tmp_path / "absent").err
    assert "holds no saved_model.pb" in tensorbind("check", tmp_path).err


def test_a_folder_means_its_models_and_scripts(tensorbind, tmp_path):
    (tmp_path / "1").mkdir()
    (tmp_path / "1/saved_model.pbtxt").write_text(f"meta_graphs {{ graph_def {{ {node('DecodeWebP')} }} }}")
    (tmp_path / "serve.py").write_text("from tfnative import c\nc.TF_Version()\n")
    verdicts = tensorbind("check", tmp_path, "--format", "json").json
    assert [(each["kind"], each["earliest"]) for each in verdicts] == [("model", "2.20.0"), ("script", "2.12.1")]
