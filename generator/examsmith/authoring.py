"""What a course's own Python needs in order to add functions, samplers and checks."""

from sympy import Expr

from examsmith.maths.values import Matrix, Value, Vector
from examsmith.maths.vocabulary import function, sampler
from examsmith.problems.library import check

__all__ = ["Expr", "Matrix", "Value", "Vector", "check", "function", "sampler"]
