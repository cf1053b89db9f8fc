"""Random structs, enums and macros have the layouts and values that a C program prints for them."""

import random
import subprocess

import pytest

INTEGERS = {"int8_t": 8, "uint8_t": 8, "int16_t": 16, "uint32_t": 32, "int64_t": 64, "uint64_t": 64}
# A sum that depends on where each bit is.
WEIGH_IN_C = "long weigh(void* s, long n) { return n ? n * ((uint8_t*)s)[n - 1] + weigh(s, n - 1) : 0; }"
PRELUDE = """
from tensorbind.runtime import Array, offsetof, sizeof
def weigh(s, field, value):
    Array.cast(s).fill(0)  # the padding too
    setattr(s, field, value)
    return sum(n * byte for n, byte in enumerate(bytes(Array.cast(s)), 1))
"""


def a_struct(generator, name, earlier):
    """Return a declaration, with pairs of C and Python expressions that must agree."""
    members, pairs = [], [(f"sizeof(struct {name})", f"sizeof(lib.{name})")]
    for field in "abcde"[: generator.randint(1, 5)]:
        kind = generator.choice([*INTEGERS, "double", "void*", *(f"struct {each}" for each in earlier[-2:])])
        if kind in INTEGERS and generator.random() < 0.4:
            bits = generator.randint(1, INTEGERS[kind])
            value = -(2 ** (bits - 1)) + (bits == 64) if kind.startswith("int") else 2 ** min(bits, 63) - 1
            members.append(f"{kind} {field} : {bits};")
            pairs.append((f"(struct {name}){{.{field} = {value}}}.{field}", f"lib.{name}({field}={value}).{field}"))
            position = f"({{ static struct {name} s = {{.{field} = {value}}}; weigh(&s, sizeof s); }})"
            pairs.append((position, f"weigh(lib.{name}(), '{field}', {value})"))
        else:
            members.append(f"{kind} {field}{generator.choice(['', '', '[3]'])};")
            pairs.append((f"offsetof(struct {name}, {field})", f"offsetof(lib.{name}, '{field}')"))
    attribute = generator.choice(["", "", "__attribute__((packed))", "__attribute__((aligned(32)))"])
    return f"struct {attribute} {name} {{ {' '.join(members)} }};", pairs


def an_expression(generator, depth):
    if not depth:
        return f"{generator.choice([1, 7, 255, 2**31 - 1, 2**32 - 1])}{generator.choice(['', 'u', 'L', 'ULL'])}"
    left, right = (an_expression(generator, depth - 1) for _ in range(2))
    forms = [f"({left} {operator} {right})" for operator in "&|^"]
    return generator.choice(
        [*forms, f"(~{left})", f"({left} / 3)", f"({left} >> 2)", f"(({generator.choice([*INTEGERS])}){left})"]
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_random_declarations(bind, tmp_path, seed):
    generator, lines, pairs = random.Random(seed), ["#include <stddef.h>", "#include <stdint.h>"], []
    for n in range(20):
        declaration, found = a_struct(generator, f"S{n}", [f"S{each}" for each in range(n)])
        values = f"A{n} = {generator.randint(-(2**31), 2**31 - 2)}, B{n}, C{n} = (int){an_expression(generator, 2)}"
        lines += [declaration, f"#define M{n} {an_expression(generator, 3)}", f"enum E{n} {{ {values} }};"]
        pairs += [*found, *((f"{letter}{n}", f"int(lib.{letter}{n})") for letter in "MABC")]
    header = "\n".join([*lines, ""])
    show = 'if (({0}) < 0) printf("%lld\\n", (long long)({0})); else printf("%llu\\n", (unsigned long long)({0}));\n'
    main = "".join(show.format(native) for native, _ in pairs)
    (tmp_path / "main.c").write_text(f"#include <stdio.h>\n{header}{WEIGH_IN_C}\nint main(void) {{\n{main}}}")
    subprocess.run(["gcc", "-w", "main.c", "-o", "main"], cwd=tmp_path, check=True)
    expected = subprocess.run([tmp_path / "main"], capture_output=True, text=True, check=True).stdout.split()
    script = PRELUDE + "".join(f"print({python})\n" for _, python in pairs)
    assert bind(header, std="c11").run(script).split() == expected
