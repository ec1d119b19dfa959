"""Values of independent sources, chosen before the recording that is made from them."""

from random import Random

from sympy import Rational

from examsmith.authoring import Expr, Vector, function, sampler


@sampler
def source_values(stream: Random, source: str, outside: bool, bounds: Vector) -> list[Expr]:
    """Two values in steps of 0.2, clear of the ends. With `outside`, one of them is impossible."""
    low, high = (int(5 * end) for end in bounds)
    inside = [step for step in range(-high if source == "laplace" else low + 1, high) if step]
    steps = [stream.choice(inside or [low]) for _ in range(2)]
    if outside:
        is_below = source != "uniform" or stream.random() < 0.5
        distance = stream.randint(1, 4)
        steps[stream.randrange(2)] = low - distance if is_below else high + distance
    return [Rational(step, 5) for step in steps]


@function()
def square(bounds: Vector) -> list[list[Expr]]:
    """The corners of the square on which two uniform sources lie."""
    low, high = bounds
    return [[low, low], [high, low], [high, high], [low, high]]
