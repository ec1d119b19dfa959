import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from examsmith.errors import MathsError
from examsmith.maths import scalars
from examsmith.maths.expression import parse, read_value
from examsmith.maths.functions import STANDARD
from examsmith.maths.printer import source
from examsmith.maths.values import equal
from examsmith.maths.working import InSymbols, NoNotationError, WithNumbers

SCOPE = {"A": read_value("[[2, 1], [0, 3]]"), "v": read_value("[3, -4]"), "x": sympy.Symbol("x")}


def value(text):
    return parse(text).evaluate(SCOPE)


@pytest.mark.parametrize(
    "claim",
    [
        "0.1 + 0.2 == 0.3",
        "3² × 2 − 6 ÷ 2⁻¹ == 6 and 1 ≤ 2 ≠ 3 and π == pi and 2\xa0· 3 == 6 and '×' != '*'",
        "binomial(1000, 2) == 499500 and det(diag([1/2, 2, 3, 4, 5])) == 60",
        "1/3 * 3 == 1 and 010 == 10 and 1e3 == 1000",
        "-2^2 == -4 and 2^3^2 == 512 and 2^-1 == 0.5 and 7 % 3 == 1",
        "log(4) == 2 * log(2) and log(exp(-2) / 4) == -2 - log(4) and log10(1000) == 3",
        "sqrt(3 + 2 * sqrt(2)) == 1 + sqrt(2) and 1 / (1 + sqrt(2)) == sqrt(2) - 1",
        "sqrt(2) != 1.41421356237309504880 and exp(-800) > 0",
        "(-8)^(1/3) == -2 and abs(1 - sqrt(2)) == sqrt(2) - 1",
        "1 < 2 <= 2 < pi and not (1 < 3 < 2) and (false or true) and not (true and false)",
        "v[1] == 3 and A[2, 2] == 3 and A[:, 2] == [1, 3] and [5, 6, 7][2:3] == [6, 7]",
        "v[3:] == [] and range(3) == [1, 2, 3] and range(-1, 1) == [-1, 0, 1]",
        "A * v == [2, -12] and v * A == [6, -9] and A^2 == A * A and A - v == [[-1, 5], [-3, 7]]",
        "inverse(A) * A == identity(2) and det(A) == 6 and eigenvalues(A) == [3, 2]",
        "det([[2, 0, 1], [1, 3, 2], [1, 1, 4]]) == 18 and cross([1, 0, 0], [0, 1, 0]) == [0, 0, 1]",
        "rank([[1, 2], [2, 4]]) == 1 and nullspace([[1, 2], [2, 4]]) == [[-2, 1]]",
        "unit(v) == [0.6, -0.8] and primitive([-1.5, 2]) == [3, -4] and solve_linear(A, [5, 3]) == [2, 1]",
        "[a * b for a, b in zip(v, v) if a > 0] == [9] and where([false, true]) == [2]",
        "[[i, j] for i in range(2) for j in range(i)] == [[1, 1], [2, 1], [2, 2]]",
        "oo * (sqrt(2) - 1) == oo and (1 - sqrt(2)) * oo == -oo",
        "distinct([true, false, 1]) and not distinct([true, true])",
        "round(2.5) == 3 and round(-0.125, 2) == -0.13 and floor(-0.5) == -1",
        "degrees(atan2(1, 1)) == 45 and cos(radians(60)) == 0.5",
        "diff(x^3, x) == 3 * x^2 and integral(exp(-x), x, 0, oo) == 1 and limit(sin(x) / x, x, 0) == 1",
        "at(log(x) + 1 / x, x, 4) == 2 * log(2) + 0.25 and roots(x^2 - 2, x) == [-sqrt(2), sqrt(2)]",
        "(x + 1)^2 == x^2 + 2 * x + 1 and (x + 1)^2 != x^2 + 1",
        "mean([1, 2, 6]) == 3 and median([4, 1, 2, 9]) == 3 and var([1, 2, 6], ddof=1) == 7",
        "corr([1, 2, 3], [6, 4, 2]) == -1 and binomial_pmf(1, 2, 0.5) == 0.5",
        "round(normal_cdf(1), 4) == 0.8413 and round(normal_quantile(0.975), 2) == 1.96",
        '"tie" in ["tie", 1] and 1 != "1" and true != 1',
    ],
)
def test_it_holds(claim):
    assert value(claim) is True


def test_names_that_python_and_sympy_reserve_are_the_authors():
    names = {name: sympy.Integer(2) for name in ("S", "E", "N", "I", "lambda", "is", "λ", "pi")}
    assert parse("S * E * N * I * lambda * is * λ * pi", defined=names).evaluate(names) == 256


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A.T", "cannot hold a dot"),
        ("open('notes.txt')", 'no function "open"'),
        ("trase(A)", 'Did you mean "trace"'),
        ("2x", r"Write 2\*x"),
        ("2 (1 + 1)", "to multiply"),
        ("(1 + 2", "brackets do not match"),
        (r"\frac{1}{2}", "not LaTeX"),
        ("{1: 2}", "not part of the expression language"),
        ("1 / (2 - 2)", "Division by zero"),
        ("1 / (log(4) - 2 * log(2))", "Division by zero"),
        *((text, "has no value") for text in ("oo - oo", "0 * oo", "oo / oo", "sum([oo, -oo])")),
        *((text, "has no value") for text in ("(x - oo) * 0", "(x - oo) + oo", "(x + oo) / oo")),
        ("1e300 % pi", "too large"),
        ("limit(1, 0, 0)", "cannot work on"),
        ("sqrt(-1)", "not real"),
        ("log(0)", "positive number"),
        ("asin(2)", "not a real number"),
        ("ln(2)", 'Did you mean "log"'),
        ("SUM(v)", 'Did you mean "sum"'),
        ("1..9", r"integer\(1, 9\)"),
        ("3 * 5%", "5/100"),
        ("3!", "factorial"),
        ("y = 2 * x", "Leave out"),
        ("sin(30°)", "radians"),
        ("round(1, 1.5)", "not the number 3/2"),
        ("cross(v, v)", "two lists of 3"),
        ("cofactor(A, 0, 1)", "no entry"),
        ("antiderivative(1 / (x^7 + x + 1), x)", "no simple real form"),
        ("outer(range(9999), range(9999))", "at most"),
        ("expand((x + sin(x) + cos(x) + pi + sqrt(2) + log(3))^38)", "20,000 terms"),
        ("binomial(10^9, 10^8)", "too large"),
        ("v[0]", "Positions start at 1"),
        ("v * v", r"dot\(a, b\)"),
        ("trace(v)", "needs a matrix"),
        ("det(A, A)", r"Write det\(m\)"),
        ("inverse([[1, 2], [2, 4]])", "singular"),
        ("1 if 2 else 3", "true or false"),
        ("9^9^9", "too large"),
        ("1e999999", "too large"),
        ("exp(exp(100))", "too large"),
        ("factorial(10^6)", "stops at"),
        ("range(10^8)", "at most"),
        ("[[[0 for a in range(999)] for b in range(999)] for c in range(999)]", "rounds"),
        ("expand((x + 1)^1000)", "degree"),
        ("-" * 100 + "1", "nest"),
        ("1+" * 20_000 + "1", "characters"),
    ],
    ids=lambda text: text[:30],
)
def test_it_is_refused(text, message):
    with pytest.raises(MathsError, match=message):
        value(text)


ATOMS = st.sampled_from(
    ["0", "1", "2", "-3", "0.5", "2/3", "pi", "A", "v", "x", "true", '"a"', "[]"]
)
PURE = sorted(name for name, function in STANDARD.items() if not function.draws)


def grown(inner):
    return st.one_of(
        st.builds(
            "({} {} {})".format, inner, st.sampled_from([*"+-*/^%<", "==", "in", "and"]), inner
        ),
        st.builds("[{}, {}]".format, inner, inner),
        st.builds("{}[{}]".format, inner, inner),
        st.builds("[{} for x in {}]".format, inner, inner),
        st.builds(
            lambda name, arguments: f"{name}({', '.join(arguments)})",
            st.sampled_from(PURE),
            st.lists(inner, min_size=1, max_size=2),
        ),
    )


@settings(max_examples=600)
@given(st.recursive(ATOMS, grown, max_leaves=5))
def test_any_expression_has_a_value_that_prints_and_reads_back_or_a_message(text):
    try:
        expression = parse(text)
        result = expression.evaluate(SCOPE)
    except MathsError:
        return
    assert equal(read_value(source(result)), result)
    for writer in (WithNumbers(SCOPE), InSymbols(SCOPE)):
        try:
            assert writer.write(expression.tree)
        except NoNotationError:
            assert isinstance(writer, InSymbols)


@settings(max_examples=300)
@given(st.text("xv12.e+-*/^()[],=<'\" \\\n\0λ:for", max_size=14))
def test_any_text_is_read_or_refused_with_a_message(text):
    try:
        assert parse(text).evaluate(SCOPE) is not None
    except MathsError as error:
        assert str(error)


@pytest.mark.parametrize("name", [name for name in STANDARD if STANDARD[name].by_hand])
def test_what_a_function_prints_as_its_working_is_what_it_computes(name):
    samples = {
        "m": "[[2, 0, 1], [1, 3, 2], [1, 1, 4]]",
        "matrix": "[[2, 1], [5, 3]]",
        "k": "2",
        "n": "5",
        "ddof": "1",
        **dict.fromkeys(("p", "rate", "z"), "0.3"),
        **dict.fromkeys(("b", "y"), "[2, 7, -1]"),
    }
    function = STANDARD[name]
    scope = {p: read_value(samples.get(p, "[1, -2, 6]")) for p in function.signature.parameters}
    assert equal(
        parse(function.by_hand).evaluate(scope), function.call([*scope.values()], {}, None)
    )


@given(st.integers(1, 10**7), st.integers(1, 2000), st.integers(1, 50))
def test_our_short_cuts_build_the_trees_that_sympy_does(top, bottom, square):
    number = sympy.Rational(top * square**2, bottom)
    root = scalars.sqrt(number)
    assert root == sympy.sqrt(number)
    assert scalars.divide(sympy.S.One, root) == 1 / sympy.sqrt(number)
    assert scalars.total((root, number, scalars.log(number), root)) == sympy.Add(
        2 * root, number, scalars.log(number)
    )


FACTORS = (
    "sqrt(2) sqrt(6) 2^(1/3) log(3) 1/log(3) exp(2) pi sqrt(pi) 1/sqrt(3+sqrt(5)) sqrt(3+sqrt(5))"
)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FACTORS.split()), min_size=2, max_size=4, unique=True))
def test_a_product_is_the_tree_that_sympy_would_make(factors):
    ours, theirs = value(" * ".join(f"({each})" for each in factors)), sympy.S.One
    for each in factors:
        theirs *= value(each)
    assert ours == theirs


def test_one_and_true_are_remembered_apart():
    assert [source(each) for each in (sympy.S.One, True, (sympy.S.One,), (True,))] == [
        "1",
        "true",
        "[1]",
        "[true]",
    ]
