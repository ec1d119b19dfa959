"""True or false."""

from examsmith.answers.kind import Kind
from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.rule import Rule
from examsmith.answers.spelling import folded, tidy
from examsmith.maths.values import Value

_TRUE = ("true", "t", "yes", "y", "correct", "doğru", "dogru", "evet", "✓", "✔")
_FALSE = ("false", "f", "no", "n", "incorrect", "yanliş", "yanlis", "hayir", "✗", "✘")
_MEANINGS = dict.fromkeys(_TRUE, True) | dict.fromkeys(_FALSE, False)


class Boolean(Kind):
    noun = "a truth value"

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        word = folded(tidy(text)).removeprefix("np.").rstrip("!").strip("()[]{}_ ")
        word = word.removeprefix("it is ").removeprefix("it's ")
        if word == "y" and rule.decimal_mark == ",":
            raise ambiguous("yes", "yanlış (false)", "Type the whole word.")
        if word not in _MEANINGS:
            raise ReadError("This is neither true nor false.")
        return (_MEANINGS[word],)

    def take(self, value: Value, rule: Rule) -> Value:
        return value if isinstance(value, bool) else None

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return str(value)

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return "true or false"


KIND = Boolean()
