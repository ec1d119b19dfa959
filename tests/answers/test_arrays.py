# fmt: off
from answers.typing_table import cases, table

COMMA = {"decimal_mark": ","}

test_vectors = table(
    cases("[3, -2]", "vector", correct=[
        "3 -2", "3,-2", "3 and -2", "⟨3, −2⟩", r"\langle 3, -2 \rangle", "{3, -2}", "[1]  3 -2",
        "x = 3, y = -2", "y = -2, x = 3", "(x, y) = (3, -2)", "(y, x) = (-2, 3)", "(3, -2)T",
        r"\binom{3}{-2}", r"\left[\begin{array}{r} 3 \\ -2 \end{array}\right]", r"(3,\,-2)^\top",
        "[[ 3]\n [-2]]", "array([3, -2], dtype=int64)", "tensor([ 3., -2.])", "np.array([3,-2]).T",
        "Matrix([[3], [-2]])", "(np.float64(3.0), np.float64(-2.0))", "v =\n\n     3\n    -2\n",
        "(1, 1) + (2, -3)", "2(1.5, -1)", "-(-3, 2)", "(3 , -2 )", "(3, -2,)", "v <- c(3, -2)",
        "(6/2, -4/2) = (3, -2)", "'(3, -2)",
    ], wrong=["3 - 2", "y = 3, x = -2", "(3, 2)", "(3, -2) = (3, 2)"], unreadable=[
        "(3, -2]", "±(3, -2)", "(3, ±2)", "(3, -2) or (-3, 2)", "(3, -2)^2", "(3, -2)(1, 1)",
        "[3 -2; 3 -2]", "(3, -2) + 0", "1/(3, -2)", "()",
    ]),
    cases("[0.1, 0.2, 0.3, 0.4, 0]", "vector", correct=[
        "[ 1.00000000e-01  2.00000000e-01  3.00000000e-01  4.00000000e-01\n -5.55111512e-17]",
    ]),
    cases("[0.707, 0.707]", "vector", unreadable=["(0,707,0,707)"]),
    cases("[-1, -1]", "vector", unreadable=["[1 -2; 3 -4]"]),
    cases("[1.5, 2]", "vector", correct=["(1 1/2, 2)", "1 1/2; 2", "1,5; 2", "1,5 2", "1,5\t2", "1,5\n2"],
          wrong=["[1 1/2 2]", "(1,5,2)"], unreadable=["(1,5, 2)"]),
    cases("[1.5, 2]", "vector", options=COMMA, correct=["(1,5, 2)", "(1,5; 2)", "(1.5, 2)"]),
    cases("[1, 2]", "vector", options=COMMA, correct=["(1,2)", "(1; 2)", "(1, 2)"]),
    cases("[1, 250]", "vector", correct=["(1,250)", "[1 250]"]),
    cases("[1250, 3]", "vector", options={"decimal_mark": "."}, correct=["1,250; 3"]),
    cases("[2*sqrt(3), 1]", "vector", correct=[
        "(2 √3, 1)", "(2 √3; 1)", "[2√3 1]", "[2*sqrt(3) 1]", r"\begin{bmatrix}2 \sqrt3\\ 1\end{bmatrix}",
    ]),
)

test_directions = table(
    cases("[3, -4]", "direction", correct=[
        "±(0.6, -0.8)", "± 1/5 (3, -4)", "1/5 [3 -4]", "(0,6, -0,8)", "(0,6,-0,8)", "(-0,6 0,8)",
        r"\frac{1}{5} \begin{pmatrix} -3 \\ 4 \end{pmatrix}", "(3, -4)/5 = (0.6, -0.8)",
        "u₁ = (3/5, −4/5)ᵀ", "1/-5 (3, -4)", "(0.601, -0.799)",
    ], partial=["(3, -4)", "(-1, 1.333)", "(3e-9, -4e-9)", "(3, -4) = (0.6, -0.8)"],
       wrong=["(0.6, 0.8)", "(0.602, -0.8)", "(4, 3)"], unreadable=["(±0.6, ±0.8)"]),
    cases("[1, 1]", "direction", correct=["1/√2(1,1)", "√2/2 (1, 1)", "(1,1)/√2 ≈ (0.71, 0.71)"]),
    cases("[1, 2]", "direction", options={"unit": False, "exact": True},
          correct=["(√2, √8)", "(-0.5, -1)"], wrong=["(1, 2.00000000000000000001)"]),
    cases("[[1, 0, 1], [0, 1, 0]]", "eigenspace",
          correct=["±(0, 1, 0)", "[0.6; 0.529; 0.6]", "(0, 1, 0), (1, 0, 1)/√2", "(0, 1, 0)^T"],
          partial=["(2, 5, 2)"], wrong=["(1, 0, 0)", "(0, 1, 0), (1, 0, 0)", "(1e-5, 0, 0)"]),
    cases("[[1, 0, 1], [0, 1, 0]]", "eigenspace", options={"exact": True},
          correct=["(2, 1, 2)/3"], partial=["(0.667, 0.333, 0.667)"], wrong=["(2, 1, 2.0000000000000001)"]),
)

test_matrices = table(
    cases("[[1, 2], [3, 4]]", "matrix", correct=[
        "((1,2),(3,4))", "{{1,2},{3,4}}", "[[1,2][3,4]]", "(1 2; 3 4)", "{1,2;3,4}", "1,2\n3,4",
        "[1 2]\n[3 4]", "(1, 2), (3, 4)", "[[1, 2];[3, 4]]", "[[1; 2]; [3; 4]]", "[1 3; 2 4]'",
        "matrix(c(1,3,2,4), nrow=2)", "matrix(c(1,2,3,4), 2, 2, byrow = TRUE)", "[1 2; 3 4];",
        "rbind(c(1,2), c(3,4))", "cbind(c(1,3), c(2,4))", "     [,1] [,2]\n[1,]    1    2\n[2,]    3    4",
        "A =\n\n     1     2\n     3     4", "1.0e+03 *\n\n 0.0010 0.0020\n 0.0030 0.0040",
        "Matrix([\n[1, 2],\n[3, 4]])", "w2 = (3, 4), w1 = (1, 2)", "A^{-1} = W = [1 2; 3 4]",
        r"\left(\begin{array}{cc}1&2\\[2pt]3&4\end{array}\right)", "[0 2; 3 3] + eye(2)",
    ], wrong=["matrix(c(1,2,3,4), 2)", "1, 2, 3, 4", "w2 = (1, 2), w1 = (3, 4)", "I_2"], unreadable=[
        r"\begin{vmatrix}1&2\\3&4\end{vmatrix}", "[1 2; 3 4]^-1", "[[1;3], [2;4]]", "[1,2;3]",
        "matrix(c(1,2,3), 2)", "[1 2; 3 4]*[1 0; 0 1]", "|1 2; 3 4|",
    ]),
    cases("[[1], [2], [3]]", "matrix", correct=["[1; 2; 3]", "1\n2\n3", "(1, 2, 3)^T", "[[1]\n [2]\n [3]]"],
          wrong=["[1 2 3]", "[[1, 2, 3]]"]),
    cases("[[1, 2, 3]]", "matrix", correct=["[1 2 3]", "(1, 2, 3)"], wrong=["[1; 2; 3]"]),
    cases("[[0.5, 1], [2, 2.5]]", "matrix", correct=[
        "[0,5 1; 2 2,5]", "[[0,5; 1]; [2; 2,5]]", "0,5\t1\n2\t2,5", "[1/2 1; 2 5/2]",
        r"\begin{bmatrix}0{,}5 & 1\\ 2 & 2{,}5\end{bmatrix}",
    ]),
    cases("[[1, 2], [3, 4]]", "matrix", options=COMMA, correct=["[[1,2],[3,4]]", "[[1,2], [3,4]]"],
          unreadable=["[1,2;3,4]"]),
    cases("[[1, 1, 0], [0, 1, 1], [1, 0, 1]]", "unmixing", correct=["[0 -2 -2; 1e-6 0 1e-6; √2 √2 0]"],
          wrong=["[1 1 0; 1 1 0; 1 0 1]", "[1 1 0; 0 1 1; 1 0 1.01]", "eye(3)"]),
)

test_lists = table(
    cases("[12, 2]", "list", correct=[
        "λ2 = 2, λ1 = 12", "λ₂=2; λ₁=12", "λ1 = 12 λ2 = 2", "λ2 = 2 and λ1 = 12", "λ1: 12\nλ2: 2",
        "λ1, λ2 = 12, 2", "λ2, λ1 = 2, 12", "λ = 12, 2", "λ = 12, λ = 2", "12,2", "12 & 2",
        "The eigenvalues are 12 and 2.", "second = 2, first = 12", "PVE(2) = 2, PVE(1) = 12",
        r"\lambda_1 = 12,\quad \lambda_2 = 2", "λ1 = 7 + 5 = 12, λ2 = 7 - 5 = 2", "λ1=12,λ2=2",
    ], wrong=["λ2 = 12, λ1 = 2", "2, 12", "12", "λ1 = 7 + 4 = 12, λ2 = 2", "none"],
       unreadable=["λ1 = 12, λ3 = 2", "λ1 = 12, λ1 = 2", "7 ± 5", "12 or 2", "12 > 2"]),
    cases("[5, 2, 2]", "list", correct=["λ1 = 5, λ2 = λ3 = 2", "λ2 = λ3 = 2, λ1 = 5", "λ_1=5, λ_{2,3}=2"],
          wrong=["λ1 = λ2 = 5, λ3 = 2"]),
    cases("[3, 3]", "list", correct=["λ1 = λ2 = 3", "x = y = 6/2", "λ_{1,2} = 3, 3"], wrong=["λ = μ = 3"]),
    cases("[200, 50]", "list", options={"of": "integer"},
          correct=["200 x 50", "200×50", "200x50", "(200, 50)", "200 by 50", r"$200 \times 50$"],
          wrong=["50 x 200", "10000", "200.0001, 50"]),
    cases("[[200, 5], [5, 50]]", "list", options={"of": "vector"},
          correct=["200x5, 5x50", "(200, 5), (5, 50)", "200 × 5 and 5 × 50"], wrong=["5x50, 200x5"]),
    cases([[0.5, 0.5]], "list", options={"of": "vector", **COMMA}, correct=["(0,5; 0,5);"]),
    cases("[30, 120]", "list", options={"of": "angle", "period": 180},
          correct=["30°, -60°", "210 deg 120 deg", "(30, 120)°", "π/6 rad, 120.1"], wrong=["120, 30"]),
    cases("[[1, 0], [0, 1]], [[0, 2], [1, 0]]", "list", options={"of": "matrix"}, correct=[
        "[1 0; 0 1], [0 2; 1 0]", "[1 0; 0 1] [0 2; 1 0]", "[[[1,0],[0,1]],[[0,2],[1,0]]]",
        "P2 = [0 2; 1 0]; P1 = eye(2)",
    ], wrong=["[0 2; 1 0], [1 0; 0 1]", "[1 0; 0 1]"]),
    cases("(3, 4), (4, -3)", "list", options={"of": "direction"},
          correct=["(-0.6, -0.8), (0.8, -0.6)"], partial=["(3, 4), (0.8, -0.6)"], wrong=["(3, 4), (1, 0)"]),
    cases("x, x^2", "list", options={"of": "expression"}, correct=["x; x x", "[x, x²]"], wrong=["x, 2x"]),
    cases("true, false", "list", options={"of": "boolean"}, correct=["T F", "[True, False]", "yes; no"],
          wrong=["F, T"]),
    cases("[0, 1), [2, 3]", "list", options={"of": "interval"}, correct=["0 <= x < 1; 2 to 3"]),
    cases("[5.236, 1.764]", "list", correct=["5,236; 1,764"], unreadable=["5,236 1,764"]),
)

test_sets = table(
    cases("3 + sqrt(5), 3 - sqrt(5)", "set", correct=[
        "3 ± √5", "λ = (6 +/- sqrt(20))/2", r"\lambda_{1,2} = 3 \pm \sqrt{5}", "{3∓√5}", "5,236 0,764",
    ], wrong=["3 ± √5, 0", "±(3 + √5)", "none"]),
    cases("-1, 0, 1", "set", correct=["0, ±1", "{1 0 -1}"]),
    cases("none", "set", correct=["None.", "{}", "∅", r"\emptyset", "[]", "hiçbiri", "YOK"], wrong=["0"]),
)

test_intervals = table(
    cases("[0, 2]", "interval", correct=[
        "0 to 2", "from 0 to 2", "between 0 and 2", "0..2", "[0,2]", "[0 2]", "x in [0, 2]", "S = [0; 2]",
        "x >= 0 and x <= 2", "x ≤ 2, x ≥ 0", r"0 \le x_1 \leq 2", "{x | 0 ≤ x ≤ 2}", "[0, 4/2]",
        r"\{x \in \mathbb{R} : 0 \le x \le 2\}", "0=<x=<2", "0 to 2 inclusive", "support: 0 <= s <= 2",
    ], wrong=["]0, 2[", "[0, 2[", "[2, 0]", "0 < x < 2", "[0, ∞)"], unreadable=[
        "0, 2", "0-2", "{0, 2}", "[0, 1, 2]", "x >= 0 or x <= 2", "x >= 0, y <= 2", "0 <= 1 <= 2",
        "x not in [0, 2]", "x ∉ [0, 2]", "[0, 2] ∪ [3, 4]", "0 <= 2x <= 2", "x != [0, 2]",
    ]),
    cases("[-1.5, 1.5]", "interval", correct=["|x| <= 3/2", "[-1,5; 1,5]", "-1,5 ≤ x ≤ 1,5"],
          unreadable=["|x| >= 1.5"]),
    cases("[0, 2]", "interval", options={"free_ends": True}, correct=["(0, 2)"], wrong=["(0, 3)"]),
    cases("(-oo, pi]", "interval", correct=["x <= π", r"(-\infty, 3.142]", "-inf < x <= pi"]),
    cases("(-oo, oo)", "interval", correct=["ℝ", "all real numbers", "(-∞, +∞)"]),
)
