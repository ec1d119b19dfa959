"""Moodle as its source and documentation describe it. This shares nothing with the writer."""

import csv
import html
import io
import re
from dataclasses import dataclass
from xml.etree import ElementTree

FIELD = re.compile(r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(
    r"(=|%-?[\d.]+%)?(.+?)(?<!\\)(?<!&)(?<!&amp;)(?:#(.*?)(?<!\\))?(?:~|\Z)", re.DOTALL
)
KEY_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
CHOICES = ("MULTICHOICE", "MULTICHOICE_V", "MULTIRESPONSE")


@dataclass
class Alternative:
    share: float
    answer: str
    feedback: str
    states_its_share: bool


@dataclass
class Field:
    weight: int
    kind: str
    alternatives: list

    @property
    def key(self):
        """What Moodle shows as the right answer. Options are given by their positions."""
        right = [n for n, each in enumerate(self.alternatives) if each.share == 1]
        if self.kind in CHOICES:
            return right if self.kind == "MULTIRESPONSE" else right[0]
        answer = self.alternatives[right[0]].answer
        return answer.partition(":")[0] if self.kind == "NUMERICAL" else answer.replace("\\*", "*")

    @property
    def width(self):
        answers = (each.answer for each in self.alternatives)
        return max(len(a.partition(":")[0] if self.kind == "NUMERICAL" else a) for a in answers)

    def option(self, words):
        (found,) = (n for n, each in enumerate(self.alternatives) if words in each.answer)
        return found

    def match(self, response):
        if self.kind in CHOICES:
            return self.alternatives[response]
        fits = self._is_near if self.kind == "NUMERICAL" else self._is_spelt
        return next((each for each in self.alternatives if fits(response, each.answer)), None)

    def mark(self, response):
        if self.kind != "MULTIRESPONSE":
            found = self.match(response) if response != "" else None
            return found.share if found else 0
        right = sum(each.share > 0 for each in self.alternatives)
        cost = 0 if any(each.states_its_share for each in self.alternatives) else 1
        return max(sum(1 if self.alternatives[n].share else -cost for n in response) / right, 0)

    def summary(self, response):
        if self.kind not in CHOICES or response == "":
            return response
        chosen = response if isinstance(response, list) else [response]
        return "; ".join(as_text(self.alternatives[n].answer) for n in chosen)

    @staticmethod
    def _is_near(response, answer):
        typed = KEY_NUMBER.match(response.replace(",", "").replace(" ", "").removeprefix("+"))
        value, tolerance = map(float, f"{answer}:0".split(":")[:2])
        return typed and abs(float(typed[0]) - value) <= tolerance + 1e-14 * abs(value)

    @staticmethod
    def _is_spelt(response, answer):
        pieces = (re.escape(p.replace("\\*", "*")) for p in re.split(r"(?<!\\)\*", answer.strip()))
        return re.fullmatch(".*".join(pieces), response.strip(), re.IGNORECASE)


@dataclass
class Question:
    category: str
    element: ElementTree.Element

    def __post_init__(self):
        self.code = self.element.findtext("idnumber")
        self.source = self.element.findtext("questiontext/text")
        self.fields = [parse_field(found) for found in FIELD.finditer(self.source)]
        self.text = as_text(FIELD.sub("_____", self.source))
        assert "{#" not in self.source
        assert bool(self.fields) == (self.element.get("type") == "cloze")

    @property
    def key(self):
        return [field.key for field in self.fields]

    def marks(self, responses):
        return [field.mark(each) for field, each in zip(self.fields, responses, strict=True)]

    def summary(self, responses):
        pairs = enumerate(zip(self.fields, responses, strict=True), 1)
        return "; ".join(f"part {n}: {field.summary(each)}" for n, (field, each) in pairs).strip()


def parse_field(found):
    """Fails where Moodle would cancel the import."""
    alternatives = []
    for share, answer, feedback in ALTERNATIVE.findall(found[3]):
        size = 1 if share == "=" else float(share.strip("%") or 0) / 100
        alternatives.append(
            Alternative(size, decoded(answer), decoded(feedback), "%" in share and size != 0)
        )
    field = Field(int(found[1]), found[2], alternatives)
    assert field.kind in ("NUMERICAL", "SHORTANSWER", *CHOICES)
    assert any(each.share == 1 for each in alternatives)
    assert field.kind not in CHOICES or len(alternatives) > 1
    for each in alternatives if field.kind == "NUMERICAL" else ():
        assert all(map(KEY_NUMBER.fullmatch, each.answer.split(":")))
    return field


def decoded(text):
    return html.unescape(text).replace("\\}", "}").replace("\\#", "#")


def as_text(markup):
    return " ".join(
        html.unescape(
            re.sub(
                r"</?(?:p|div|li|td|tr)\b[^>]*>|(<[^>]+>)",
                lambda tag: "" if tag[1] else " ",
                markup,
            )
        ).split()
    )


def import_questions(path):
    questions, category = [], ""
    for element in ElementTree.parse(path).getroot():
        if element.get("type") == "category":
            category = element.findtext("category/text")
        else:
            questions.append(Question(category, element))
    return questions


def report(attempts, *, with_text=True):
    """The Responses report. An attempt is a name, an hour, and questions with their responses."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    kinds = ("Question", "Response") if with_text else ("Response",)
    count = len(attempts[0][2])
    writer.writerow(
        ["Last name", "First name", "Email address", "Status", "Started", "Completed", "Grade/9.00"]
        + [f"{kind} {n}" for n in range(1, count + 1) for kind in kinds]
    )
    for name, hour, answered in attempts:
        ended = (
            ["Finished", "-", f"2 March 2026  {hour}:10 AM"] if hour else ["In progress", "-", "-"]
        )
        cells = [
            cell
            for question, responses in answered
            for cell in (question.text, question.summary(responses) if responses else "-")[
                -len(kinds) :
            ]
        ]
        writer.writerow(["Student", name.title(), f"{name}@example.edu", *ended, "0.00", *cells])
    return out.getvalue().encode("utf-8-sig")
