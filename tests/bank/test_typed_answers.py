"""Answers to the bank's problems, typed as students type them."""

import pytest

import examsmith

SIZES = {"features": 150, "records": 4000, "k": 25}


def verdict_on(problem, given, part, text):
    return examsmith.problem(problem).variant(1, given=given).mark({part: text})[part]


@pytest.mark.parametrize(
    ("text", "status", "mistakes"),
    [
        ("150x25, 25x25, 25x150", "correct", ()),
        ("150x25,25x25,25x150", "correct", ()),
        ("150 × 25; 25 × 25; 25 × 150", "correct", ()),
        ("150 by 25, 25 by 25 and 25 by 150", "correct", ()),
        ("(150, 25), (25, 25), (25, 150)", "correct", ()),
        ("U: 150x25\nS: 25x25\nU^T: 25x150", "correct", ()),
        ("[150 25; 25 25; 25 150]", "correct", ()),
        ("25x150, 25x25, 150x25", "wrong", ("transposed-matrix",)),
        ("4,000x25, 25x25, 25x4,000", "wrong", ("records-as-features",)),
        ("3750, 625, 3750", "wrong", ()),
        ("150x25, 25x25", "wrong", ()),
    ],
)
def test_the_shapes_of_the_factors(text, status, mistakes):
    verdict = verdict_on("reduce/shapes-features", SIZES, "factor_shapes", text)
    assert (verdict.status, verdict.mistakes) == (status, mistakes)


@pytest.mark.parametrize(
    ("proof", "text", "status"),
    [
        ("power-method", "lambda2^k/lambda1^k", "correct"),
        ("power-method", "(λ₂/λ₁)^k", "correct"),
        ("power-method", "(lambda1/lambda2)^(-k)", "correct"),
        ("power-method", "lambda1^k/lambda2^k", "wrong"),
        ("power-method", "lambda2^k/lambda1", "wrong"),
        ("power-method", "(lambda2/lambda1)^(k-1)", "wrong"),
        ("power-method", "k*lambda2/lambda1", "wrong"),
        ("change-of-variables", "1/|a|", "correct"),
        ("change-of-variables", "1/abs(a)", "correct"),
        ("change-of-variables", "a^-1", "correct"),
        ("change-of-variables", "|a|", "wrong"),
        ("change-of-variables", "-1/|a|", "wrong"),
        ("change-of-variables", "1/|a|^2", "wrong"),
        ("change-of-variables", "1/|s|", "wrong"),
    ],
)
def test_the_gap_in_a_derivation(proof, text, status):
    assert verdict_on("pca/derivation", {"proof": proof}, "missing", text).status == status
