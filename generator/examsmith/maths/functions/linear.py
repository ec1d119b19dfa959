"""Linear algebra

`A * B` is the matrix product, `A * v` takes v as a column, and `X - v` subtracts v from each row.
"""

import math

import sympy
from sympy import Expr, S

from examsmith.errors import MathsError
from examsmith.maths import arithmetic, scalars
from examsmith.maths.functions.lists import sort
from examsmith.maths.tree import MAX_ENTRIES
from examsmith.maths.values import Matrix, Value, Vector, describe, exact, leaves
from examsmith.maths.vocabulary import function

MAX_ORDER = 12


@function()
def vec(*entries: Value) -> Value:
    """A vector; the same as [a, b]."""
    return entries


@function(notation=r"#1^\top #2", by_hand="sum([x * y for x, y in zip(a, b)])")
def dot(a: Vector, b: Vector) -> Expr:
    """The dot product."""
    return arithmetic.dot(a, b)


@function(notation=r"#1 \times #2")
def cross(a: Vector, b: Vector) -> Vector:
    """The cross product of two vectors of three entries."""
    if not len(a) == len(b) == 3:
        raise MathsError(f"cross() needs two lists of 3, not {describe(a)} and {describe(b)}.")
    (a1, a2, a3), (b1, b2, b3) = a, b
    return det(((a2, a3), (b2, b3))), det(((a3, a1), (b3, b1))), det(((a1, a2), (b1, b2)))


@function(notation=r"#1 #2^\top", by_hand="transpose([a]) * [b]")
def outer(a: Vector, b: Vector) -> Matrix:
    """The matrix of every product of an entry of a with an entry of b."""
    if len(a) * len(b) > MAX_ENTRIES:
        raise MathsError(f"A matrix may hold at most {MAX_ENTRIES:,} entries.")
    return tuple(tuple(scalars.multiply(x, y) for y in b) for x in a)


@function(notation=r"\lVert #1 \rVert", by_hand="sqrt(sum([x^2 for x in v]))")
def norm(v: Vector) -> Expr:
    """The length of a vector."""
    return scalars.sqrt(arithmetic.dot(v, v))


@function(notation=r"\frac{#1}{\lVert #1 \rVert}", by_hand="v / norm(v)")
def unit(v: Vector) -> Value:
    """The vector scaled to length 1."""
    return arithmetic.divide(v, norm(v))


@function(notation="#1")
def oriented(v: Vector) -> Value:
    """v or -v, whichever has its first nonzero entry positive."""
    leading = next(filter(None, map(scalars.sign, v)), 1)
    return v if leading > 0 else arithmetic.negate(v)


@function(notation="#1")
def primitive(v: Vector) -> Value:
    """The oriented multiple of v in the smallest whole numbers, if it has one."""
    if not (all(entry.is_Rational for entry in v) and any(v)):
        return oriented(v)
    scale = scalars.fraction(
        math.lcm(*(entry.q for entry in v)), math.gcd(*(entry.p for entry in v))
    )
    return oriented(arithmetic.multiply(scale, v))


@function(notation=r"#1^\top")
def transpose(matrix: Matrix) -> Matrix:
    """Rows as columns."""
    return arithmetic.transpose(matrix)


@function(notation="I")
def identity(size: int) -> Matrix:
    """The identity matrix."""
    return diag((S.One,) * min(size, MAX_ORDER + 1))


@function(notation=r"\operatorname{diag} #1")
def diag(entries: Vector) -> Matrix:
    """The diagonal matrix with these entries."""
    if len(entries) > MAX_ORDER:
        raise MathsError(f"A square matrix may have at most {MAX_ORDER} rows.")
    places = range(len(entries))
    return tuple(tuple(entries[i] if i == j else S.Zero for j in places) for i in places)


@function()
def diagonal(matrix: Matrix) -> Vector:
    """The entries on the diagonal."""
    return tuple(row[i] for i, row in enumerate(_square(matrix)))


@function(notation=r"\operatorname{tr} #1", by_hand="sum(diagonal(matrix))")
def trace(matrix: Matrix) -> Expr:
    """The total of the diagonal."""
    return scalars.total(diagonal(matrix))


@function(
    notation=r"\det #1",
    by_hand="""m[1, 1] * m[2, 2] - m[1, 2] * m[2, 1] if len(m) == 2 else
        sum([m[1, j] * cofactor(m, 1, j) for j in range(len(m))])""",
)
def det(m: Matrix) -> Expr:
    """The determinant."""
    if len(_square(m)) == 1:
        return m[0][0]
    if len(m) == 2:
        return arithmetic.dot(m[0], (m[1][1], scalars.negate(m[1][0])))
    if len(m) > 4:
        is_rational = all(entry.is_Rational for entry in leaves(m))
        return _with_sympy(m).det("domain-ge" if is_rational else "bareiss")
    return arithmetic.dot(m[0], tuple(cofactor(m, 1, j + 1) for j in range(len(m))))


@function()
def cofactor(m: Matrix, row: int, column: int) -> Expr:
    """The signed determinant of what is left without this row and column."""
    if not (1 <= row <= len(m) and 1 <= column <= len(m)):
        raise MathsError(f"There is no entry ({row}, {column}) in {describe(m)}.")
    rest = tuple(r[: column - 1] + r[column:] for r in m[: row - 1] + m[row:])
    minor = det(rest) if rest else S.One
    return scalars.negate(minor) if (row + column) % 2 else minor


@function()
def adjugate(m: Matrix) -> Matrix:
    """The transposed matrix of cofactors."""
    places = range(1, len(_square(m)) + 1)
    return tuple(tuple(cofactor(m, j, i) for j in places) for i in places)


@function(notation="#1^{-1}", by_hand="adjugate(m) / det(m)")
def inverse(m: Matrix) -> Value:
    """The inverse matrix."""
    determinant = det(m)
    if not determinant.free_symbols and scalars.sign(determinant) == 0:
        raise MathsError("The matrix is singular, so it has no inverse.")
    return arithmetic.divide(adjugate(m), determinant)


@function(notation="#1^{-1} #2")
def solve_linear(matrix: Matrix, right: Vector) -> Value:
    """The x with matrix * x == right."""
    return arithmetic.multiply(inverse(matrix), right)


@function(notation=r"\operatorname{rank} #1")
def rank(matrix: Matrix) -> int:
    """The number of independent rows."""
    return len(rref(matrix))


@function()
def rref(matrix: Matrix) -> Value:
    """The nonzero rows of the reduced row-echelon form."""
    reduced, pivots = _with_sympy(matrix).rref()
    return exact(reduced.tolist()[: len(pivots)])


@function()
def nullspace(matrix: Matrix) -> Value:
    """A basis of the solutions of matrix * x == 0, as rows."""
    return [list(column) for column in _with_sympy(matrix).nullspace()]


@function()
def eigenvalues(matrix: Matrix) -> Value:
    """The real eigenvalues with repeats, largest first."""
    polynomial = _with_sympy(_square(matrix)).charpoly()
    roots = sympy.roots(polynomial, cubics=False, quartics=False, multiple=True)
    if len(roots) < len(matrix) or not all(root.is_real for root in roots):
        raise MathsError("The eigenvalues are not all real numbers in square roots.")
    return sort(tuple(roots), descending=True)


def _square(matrix: Matrix) -> Matrix:
    if len(matrix) != len(matrix[0]) or len(matrix) > MAX_ORDER:
        raise MathsError(
            f"A square matrix of up to {MAX_ORDER} rows is needed, not {describe(matrix)}."
        )
    return matrix


def _with_sympy(matrix: Matrix) -> sympy.Matrix:
    if len(leaves(matrix)) > 2 * MAX_ORDER**2:
        raise MathsError(f"This works on small matrices, not on {describe(matrix)}.")
    return sympy.Matrix(matrix)
