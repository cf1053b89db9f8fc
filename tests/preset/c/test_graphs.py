"""Each method of `TF_Graph` that the Perl binding has, and what builds on them."""

import gc

import pytest

from tensorbind import errors
from tensorbind.runtime import live_objects
from tests.preset.c.support import constant, evaluate, node, placeholder
from tfnative import c, protos


@pytest.fixture
def graph():
    graph = c.TF_Graph()
    node(graph, "Square", "y", placeholder(graph, "x"))
    return graph


def output(graph, name):
    return c.TF_Output(graph.OperationByName(name), 0)


def serialized(graph):
    buffer = c.TF_Buffer()
    graph.ToGraphDef(buffer)
    return buffer.data


def test_to_graph_def(graph):
    nodes = protos.GraphDef.FromString(serialized(graph)).node
    assert [(each.name, each.op, list(each.input)) for each in nodes] == [
        ("x", "Placeholder", []),
        ("y", "Square", ["x"]),
    ]


def test_import_graph_def(graph):
    copy, options = c.TF_Graph(), c.TF_ImportGraphDefOptions()
    options.SetPrefix("copy")
    copy.ImportGraphDef(serialized(graph), options)
    assert evaluate(copy, output(copy, "copy/y"), (output(copy, "copy/x"), 3)) == 9
    with pytest.raises(errors.InvalidArgumentError):
        copy.ImportGraphDef(b"\xff", options)


def test_import_graph_def_with_results(graph):
    copy, options = c.TF_Graph(), c.TF_ImportGraphDefOptions()
    five = constant(copy, "five", 5)
    options.AddInputMapping("x", 0, five)
    options.AddInputMapping("absent", 1, five)
    options.AddReturnOutput("y", 0)
    options.AddReturnOperation("x")
    results = copy.ImportGraphDefWithResults(serialized(graph), options)
    [y], [x] = results.ReturnOutputs(), results.ReturnOperations()
    assert results.MissingUnusedInputMappings() == (["absent"], [1])
    results.close()
    assert (x.Name(), evaluate(copy, y)) == ("x", 25)


def test_import_graph_def_with_return_outputs(graph):
    options = c.TF_ImportGraphDefOptions()
    options.AddReturnOutput("y", 0)
    [y] = c.TF_Graph().ImportGraphDefWithReturnOutputs(serialized(graph), options)
    gc.collect()
    assert y.oper.Name() == "y"


def test_operation_by_name(graph):
    assert (graph.OperationByName("y").OpType(), graph.OperationByName("nope")) == ("Square", None)
    assert graph.OperationByName("y") == c.TF_GraphOperationByName(graph, b"y")


def test_tensor_shapes(graph):
    x = output(graph, "x")
    assert (graph.GetTensorNumDims(x), graph.GetTensorShape(x)) == (-1, None)
    graph.SetTensorShape(x, [2, -1])
    assert (graph.GetTensorNumDims(x), graph.GetTensorShape(x)) == (2, [2, -1])
    with pytest.raises(errors.InvalidArgumentError):
        graph.SetTensorShape(x, [3, 1])


def test_next_operation(graph):
    first, position = graph.NextOperation()
    second, position = graph.NextOperation(pos=position)
    assert (first.Name(), second.Name(), graph.NextOperation(pos=position)[0]) == ("x", "y", None)


def test_update_edge(graph):
    graph.UpdateEdge(constant(graph, "four", 4), c.TF_Input(graph.OperationByName("y"), 0))
    assert evaluate(graph, output(graph, "y")) == 16


def test_get_op_def(graph):
    buffer = c.TF_Buffer()
    graph.GetOpDef("MatMul", buffer)
    assert [each.name for each in protos.OpDef.FromString(buffer.data).input_arg] == ["a", "b"]
    with pytest.raises(errors.NotFoundError):
        graph.GetOpDef("Nope", c.TF_Buffer())


def test_the_destructor():
    gc.collect()
    before = live_objects()
    graph = c.TF_Graph()
    operation = placeholder(graph, "x").oper
    c.TF_DeleteGraph(graph)
    with pytest.raises(errors.ClosedError):
        operation.Name()
    del operation
    assert live_objects() == before


def test_a_failed_operation_consumes_its_description(graph):
    description = c.TF_OperationDescription(graph, "Square", "bad")
    with pytest.raises(errors.InvalidArgumentError):
        description.FinishOperation()
    with pytest.raises(errors.ClosedError):
        description.FinishOperation()


def test_attributes_of_each_kind(graph):
    description = c.TF_OperationDescription(graph, "NoOp", "n")
    description.SetAttrString("_s", b"a\0b")
    description.SetAttrStringList("_ss", [b"", "é"])
    description.SetAttrIntList("_is", [1, 2**40])
    description.SetAttrShapeList("_shapes", [[1, -1], None, []])
    description.SetAttrTypeList("_types", [c.TF_INT8])
    op = description.FinishOperation()
    assert (op.GetAttrString("_s"), op.GetAttrStringList("_ss")) == (b"a\0b", [b"", "é".encode()])
    assert (op.GetAttrIntList("_is"), op.GetAttrShapeList("_shapes")) == ([1, 2**40], [[1, -1], None, []])
    assert (op.GetAttrTypeList("_types"), op.GetAttrMetadata("_is").list_size) == ([c.TF_INT8], 2)


def test_gradients_and_consumers(graph):
    x, y = output(graph, "x"), output(graph, "y")
    assert [each.oper.Name() for each in c.TF_OperationOutputConsumers(x)[1]] == ["y"]
    [slope] = graph.AddGradients([y], [x], None)
    assert evaluate(graph, slope, (x, 3)) == 6


def test_a_while_loop(graph):
    loop = graph.NewWhile([output(graph, "x")])
    loop.name = "squaring"
    loop.cond_output = node(
        loop.cond_graph, "Less", "less", loop.cond_inputs[0], constant(loop.cond_graph, "limit", 100)
    )
    loop.body_outputs[0] = node(loop.body_graph, "Square", "square", loop.body_inputs[0])
    [result] = loop.FinishWhile()
    assert evaluate(graph, result, (output(graph, "x"), 3)) == 6561


def test_a_function(graph):
    function = graph.ToFunction("Twice", 0, None, [output(graph, "x")], [output(graph, "y")], None, None, None)
    caller = c.TF_Graph()
    caller.CopyFunction(function, None)
    assert evaluate(caller, node(caller, "Twice", "call", constant(caller, "c", 7))) == 49
    assert [each.Name() for each in caller.GetFunctions()[1]] == ["Twice"]
