"""Every built-in problem, exported and marked by each LMS's rules."""

from decimal import Decimal

import pytest

from examsmith.exams.freezing import Bank
from examsmith.exams.record import read_record
from examsmith.maths.plain import plain
from examsmith.maths.values import floats, leaves, shape
from examsmith.problems.course import Course
from lms.export.moodle_rules import as_text

VARIANTS = 4


def variants_by_code(instructor):
    folder = instructor.folder / "q.xml.record"
    record = read_record(folder)
    bank, placed = Bank.of(record, folder), record.export["questions"].items()
    return {
        code: bank.variant(slot, record.slots[slot].variants[index])
        for code, (slot, index) in ((code, question["placed"]) for code, question in placed)
    }


def fields_by_part(question, variant):
    if len(variant.parts) == 1:
        return {variant.parts[0].name: question.fields}
    found, fields = {}, list(question.fields)
    starts = [question.source.index(f"<strong>({label})") for label in variant.labels.values()]
    for name, start, end in zip(variant.labels, starts, [*starts[1:], None], strict=True):
        text = question.source[start:end]
        count = sum(text.count(f":{kind}") for kind in ("NUMERICAL", "SHORTANSWER", "MULTI"))
        found[name], fields = fields[:count], fields[count:]
    return found


def near_miss(field):
    if field.kind == "NUMERICAL":
        bands = [each.answer.split(":") for each in field.alternatives if each.share == 1]
        return str(max(Decimal(c) + (Decimal(m) * 11 / 10 or Decimal("0.001")) for c, m in bands))
    if field.kind == "SHORTANSWER":
        return f"{field.key}, 1"
    if field.kind == "MULTIRESPONSE":
        return list(range(len(field.alternatives)))
    return (field.key + 1) % len(field.alternatives)


def as_typed(field):
    """The key, rounded as the question asks."""
    if field.kind != "NUMERICAL":
        return field.key
    margin = Decimal(field.alternatives[0].answer.partition(":")[2])
    return f"{Decimal(field.key).quantize(margin):f}" if margin else field.key


def check_moodle(question, variant):
    assert question.code in question.text
    assert set(question.marks(list(map(as_typed, question.fields)))) == {1}
    assert max(question.marks(list(map(near_miss, question.fields)))) < 1
    total = sum(field.weight for field in question.fields)
    points = sum(part.points for part in variant.parts)
    for name, fields in fields_by_part(question, variant).items():
        share = sum(field.weight for field in fields) / total
        assert share == pytest.approx(variant.asked[name].points / points, abs=0.002)
        check_mistakes(fields, variant, name)


def check_mistakes(fields, variant, name):
    """Where no sign is free, a mistake's value can be typed just as it comes."""
    steps = variant.problem.ancestors.get(name, set()) & variant.steps.keys() | {name}
    is_free = any(variant.steps[step].rule.kind in ("direction", "unmixing") for step in steps)
    key = variant.keys[name]
    if is_free or variant.rules[name].kind not in ("number", "integer", "vector", "matrix", "list"):
        return
    if [field.kind for field in fields] != ["NUMERICAL"] * len(list(leaves(key))):
        return
    for outcome in (each for each in variant.outcomes[name] if shape(each.value) == shape(key)):
        typed = map(repr, leaves(floats(outcome.value)))
        wrong = [
            found for f, t in zip(fields, typed, strict=True) if (found := f.match(t)).share < 1
        ]
        why = outcome.mistake.why.fill(variant.problem.filling(variant.scope))
        opening = plain(why.partition("$")[0])[:12].partition("'")[0].partition('"')[0]
        assert wrong, outcome.mistake.id
        assert all(found.feedback for found in wrong)
        assert any(opening in as_text(found.feedback) for found in wrong)


def check_canvas(item, question):
    """Moodle's keys have been marked by our own marker, so Canvas's must be among them."""
    assert item.code in item.text
    assert item.mark(item.key) == 1
    if item.kind == "numerical_question":
        scale = 10 ** int(item.text.partition(r"by \(10^{")[2].partition("}")[0] or 0)
        boxes = (field for field in question.fields if field.kind == "NUMERICAL")
        same = [
            f for f in boxes if abs(Decimal(f.key) * scale - Decimal(item.key)) <= Decimal("0.0001")
        ]
        assert same
        # Moodle's box for the same number lists what each mistake makes of it.
        for mistake in (each for box in same for each in box.alternatives if each.share < 1):
            assert item.mark(str(Decimal(mistake.answer.partition(":")[0]) * scale)) == 0
        assert item.mark(str(max(high for _, _, high in item.numbers) + Decimal("0.0001"))) == 0
    elif item.kind == "multiple_choice_question":
        assert len(set(item.options.values())) == len(item.options) > 1
        assert sum(map(item.mark, item.options)) == 1
    elif item.kind == "multiple_answers_question":
        assert item.mark(list(item.options)) < 1


@pytest.mark.parametrize("id", list(Course().shelf.paths))
def test_it_exports_to_both_and_is_marked_rightly(instructor, id):
    questions = instructor.sets(id).moodle(VARIANTS)
    variants = variants_by_code(instructor)
    for question in questions:
        check_moodle(question, variants[question.code])

    grades = instructor.grade(
        [(q.code.lower(), 9, [(q, list(map(as_typed, q.fields)))]) for q in questions]
    )
    assert len(grades) == len(questions)
    assert all(row["total"] == row["out_of"] and row["to_review"] == "0" for row in grades.values())

    (group,) = instructor.canvas(VARIANTS)
    for item, question in zip(group.items, questions, strict=True):
        check_canvas(item, question)
