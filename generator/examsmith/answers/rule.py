"""What a part asks for and how closely: everything that reading and judging may depend on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    kind: str = "number"
    decimals: int | None = None
    """Right within one unit of this place. Unset: 3, and 1 for an angle."""
    significant: int | None = None
    """Right within one unit of this significant digit, in place of `decimals`."""
    exact: bool = False
    unit: bool = True
    """Whether a direction must have length 1."""
    period: int | None = None
    """Angles that differ by this many degrees are the same."""
    free_ends: bool = False
    """Whether an interval's ends may be open or closed."""
    variables: tuple[str, ...] = ()
    positive: tuple[str, ...] = ()
    decimal_mark: str | None = None
    of: str | None = None
    """The kind of a list's entries, where they are not numbers."""
    options: tuple[tuple[str, ...], ...] = ()
    """For options A, B, ...: the texts that name each one as well as its letter does."""
