import subprocess

HEADER = """
inline int& counter() { static int count; return count; }
inline int next() { return ++counter(); }
int next_in_library();
"""


def test_a_static_in_a_header_is_the_librarys_own(bind, tmp_path):
    (tmp_path / "count.cc").write_text(f"{HEADER}int next_in_library() {{ return next(); }}")
    subprocess.run(["g++", "-shared", "-fPIC", "count.cc", "-o", "libcount.so"], cwd=tmp_path, check=True)
    bound = bind(HEADER, arguments=["-L", tmp_path, "-l", "count"])
    assert bound.run("print(lib.next(), lib.next_in_library(), lib.next())") == "1 2 3"


def test_two_packages_share_nothing(bind):
    first, second = bind(HEADER, name="first"), bind(HEADER, name="second")
    script = f"import sys; sys.path.append({str(second.folder.parent)!r}); import second"
    assert first.run(f"{script}; print(first.next(), second.next())") == "1 1"
