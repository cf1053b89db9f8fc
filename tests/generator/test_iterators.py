import pytest

STASHING = ["InIterator", "InForwardIterator", "InRange", "InForwardRange", "InSharedState", "InStream"]
PASSING = ["MadeAtEachStep", "Temporaries", "MoveOnly", "Pointers"]
CONTAINERS = ["Standard", "Untagged", "TaggedAsInput", "WithStack"]


@pytest.mark.parametrize("name", STASHING + PASSING + CONTAINERS)
def test_an_item_outlives_the_step(lib, name):
    for size in range(4):
        items = list(getattr(lib, name)(size))
        assert [each.value for each in items] == list(range(1, size + 1))
    del items
    assert lib.alive() == 0


@pytest.mark.parametrize("name", CONTAINERS)
@pytest.mark.parametrize("size", [1, 3])
def test_the_items_of_a_container_write_through(lib, name, size):
    container = getattr(lib, name)(size)
    for item in container:
        item.value *= 10
    assert [each.value for each in container] == [10, 20, 30][:size]


def test_a_standard_container_copies_nothing(lib):
    list(lib.Standard(3))
    assert lib.counts.copied == 0


def test_a_stash_that_cannot_be_copied_is_refused(lib):
    with pytest.raises(TypeError, match="do not outlive"):
        list(lib.Uncopyable(2))
