"""The standard vocabulary. Each module is one heading of the function reference."""

from examsmith.maths.functions import calculus, linear, lists, numbers, samplers, statistics
from examsmith.maths.vocabulary import declared_in

MODULES = (numbers, lists, linear, calculus, statistics, samplers)
STANDARD = declared_in(MODULES)
