import pytest

from tensorbind.runtime import Pointer, addressof


def test_namespaces_and_aliases(lib):
    assert lib.geo.Env is lib.base.Env is lib.geo.Shape.Settings is lib.geo.roots.Env
    assert (lib.geo.answer(), hasattr(lib.geo, "v2"), "Shape" in dir(lib.geo)) == (42, False, True)


def test_nested_classes(lib):
    shape = lib.geo.Shape
    assert (shape.Bold().line, shape.Bold().weight, shape.Style.Dashed) == (shape.Style.Line.Dashed, 7, 1)
    assert (isinstance(shape.Null(), shape), shape.Null().sides) == (True, 0)


def test_static_members(lib):
    shape = lib.geo.Shape
    shape.made = 10
    assert (shape(3).twice(2), shape.twice(4), shape.made, shape.kScale) == (4, 8, 11, 1.5)
    assert (shape(3).corners(), shape(3).corners(2), shape.corners(2)) == (3, 8, 8)
    with pytest.raises(AttributeError):
        shape(3).sides = 4


def test_inherited_constructors_and_virtual_bases(lib):
    square, diamond = lib.geo.Square(4), lib.geo.Diamond(id=6)
    assert (square.sides, square.label, square.name(), lib.geo.id_of(diamond)) == (4, "unnamed", "square", 6)


def test_a_result_has_its_most_derived_bound_class(lib):
    square, secret = lib.geo.make_square(), lib.geo.make_secret()
    assert (type(square), square.label, type(secret), secret.sides) == (lib.geo.Square, "unnamed", lib.geo.Square, 5)


def test_casts(lib):
    square = lib.geo.Square(4)
    shape = lib.geo.Shape.cast(square)
    assert (shape.sides, addressof(shape) != addressof(square)) == (4, True)
    assert lib.geo.Named.cast(shape).label == "unnamed"
    assert lib.geo.Square.cast(shape) == lib.geo.Square.cast(Pointer.cast(square)) == square
    with pytest.raises(TypeError, match="is no Circle"):
        lib.geo.Circle.cast(shape)


def test_operators(lib):
    vec = lib.geo.Vec
    scaled = same = vec(1, 2)
    scaled *= 2
    assert (scaled is same, str(scaled), str(-scaled + vec(1, 1)), str(3 * vec(1, 0))) == (True, "2,4", "-1,-3", "3,0")
    assert (vec(1) == vec(1), vec(1) != vec(2), vec(1) < vec(2), vec(2) > vec(1), vec() == "text") == (True,) * 4 + (
        False,
    )
    assert (scaled(0.5), bool(vec())) == (4, False)
    with pytest.raises(TypeError, match="unsupported operand"):
        scaled + "text"


def test_at_most_one_implicit_conversion_applies(lib):
    assert (lib.geo.length(3.0), lib.geo.length(lib.geo.Polar()), lib.geo.start_of(lib.geo.Vec(5))) == (3, 2, 5)
    with pytest.raises(TypeError, match="expected Path"):
        lib.geo.start_of(3.0)


def test_sequences(lib):
    row = lib.geo.Row(2)
    row[0] = lib.geo.Vec(1)
    row[1].x = 2
    for cell in row:
        cell.y = 9
    assert (len(row), [str(cell) for cell in row]) == (2, ["1,9", "2,9"])
    with pytest.raises(IndexError):
        row[2]
    with pytest.raises(TypeError, match="const"):
        row.frozen()[0].x = 3


def test_repr(lib):
    with lib.geo.Square(4) as square:
        assert repr(square) == "square of 4"
    assert "closed" in repr(square)


def test_template_instances(lib):
    box = lib.geo.Box_double()
    box.put(2.5)
    assert (box.get(), lib.geo.boxed().get(), type(lib.geo.boxed()).__name__) == (2.5, "text", "Box_string")
    assert lib.geo.twice_int(4) == 8


def test_defaults_that_cpp_computes(lib):
    assert (lib.geo.join(), lib.geo.join(["x", "y"], glue="+")) == ("a-b2", "x+y2")
    assert lib.geo.join(["x", "y"], at=lib.geo.Vec(0, 7)) == "x-y7"
    with pytest.raises(TypeError, match="must be passed when 'glue' is"):
        lib.geo.join(glue="+")


def test_overloads_that_python_cannot_tell_apart(lib):
    assert lib.geo.widest(1) == 64
    assert (lib.geo.find("abc", int), lib.geo.find("abc", list[str])) == ((True, 3), (True, ["abc"]))
