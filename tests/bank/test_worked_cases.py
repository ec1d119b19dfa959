from pathlib import Path

import pytest
import sympy
import yaml

import examsmith

CASES = yaml.safe_load(Path(__file__).with_name("worked.yaml").read_text(encoding="utf-8"))


def agrees(value, expected):
    if isinstance(expected, list):
        return len(value) == len(expected) and all(map(agrees, value, expected))
    if isinstance(expected, bool) or isinstance(value, str):
        return value == expected
    is_exact = not value.atoms(sympy.Float)
    return is_exact and abs((value - sympy.sympify(expected)).evalf(50)) < 1e-40


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['family']}:{case['name']}")
@pytest.mark.parametrize("seed", [1, 2])
def test_the_course_examples_come_out_exactly(case, seed):
    variant = examsmith.problem(case["family"]).variant(seed, given=case["given"])
    for name, expected in case["expect"].items():
        assert agrees(variant.values[name], expected), name
    assert {verdict.status for verdict in variant.mark(variant.key).values()} == {"correct"}
