"""Limits on the size of exact numbers, past which SymPy would take hours."""

from sympy import Add, Expr, Rational

from examsmith.errors import MathsError

MAX_BITS = 4096
MAX_TERMS = 200


def bits(a: Expr) -> int:
    atoms = (a,) if a.is_Rational else a.atoms(Rational)
    return sum(max(abs(atom.p), atom.q).bit_length() for atom in atoms) or 1


def bounded(a: Rational) -> Rational:
    if a.p.bit_length() > MAX_BITS or a.q.bit_length() > MAX_BITS:
        raise MathsError("The numbers have grown too large to work with.")
    return a


def bounded_tree(a: Expr) -> Expr:
    terms = Add.make_args(a)
    if len(terms) > MAX_TERMS:
        raise MathsError("The expression has grown too long to work with.")
    for term in terms:
        if (coefficient := term.as_coeff_Mul()[0]).is_Rational:
            bounded(coefficient)
    return a
