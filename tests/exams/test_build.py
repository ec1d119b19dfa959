import json
import os
import re
import shutil
import subprocess
from collections import Counter
from itertools import product
from random import Random

import pypdfium2
import pytest

from examsmith.exams import codes
from examsmith.exams.dealing import EFFORT_BAND
from examsmith.exams.examfile import read_exam
from examsmith.exams.freezing import Bank
from examsmith.exams.record import read_record
from support import ROOT, contents, rows, run, run_apart, write

MIDTERM = ROOT / "examples/midterm.yaml"
SUM = r"""
title: Sum
given:
  a: integer(1, 50)
  b: integer(1, 50)
text: Recieve $\val{a}$ and $\val{b}$.
steps:
  total: {ask: Add them., value: a + b}
  double: {ask: Double that., value: 2 * total}
"""


@pytest.fixture
def build(tmp_path):
    """Builds an exam file with these problems, as Markdown unless told otherwise."""
    write(tmp_path / "sum.yaml", SUM)

    def build(problems, *options, more="", out="out", status=0):
        exam = write(tmp_path / "exam.yaml", f"title: Quiz\n{more}problems: [{problems}]\n")
        result = run("build", exam, "--out", tmp_path / out, "--format", "md", *options)
        assert result.exit_code == status, result.output
        return result

    return build


def variants(folder, slot):
    record = read_record(folder)
    placed = {code: dict(record.placed(code)) for code in record.papers}
    return {code: record.slots[slot].variants[where[slot]] for code, where in placed.items()}


def roster(path, *ids):
    return write(path, "id,name\n" + "".join(f"{id},Student {id}\n" for id in ids))


@pytest.fixture(scope="module")
def midterm(tmp_path_factory):
    out = tmp_path_factory.mktemp("midterm") / "out"
    options = ("--roster", ROOT / "examples/roster.csv", "--format", "pdf,tex,md,html")
    assert run("build", MIDTERM, "--out", out, *options).exit_code == 0
    return out


def test_each_student_has_a_paper_and_a_key_in_each_format(midterm):
    seats = rows(midterm / "staff/answers.csv")
    assert seats[0]["student_id"] == "0041207"
    formats = ("pdf", "tex", "md", "html")
    expected = {f"{s['student_id']}-{s['paper']}.{format}" for s, format in product(seats, formats)}
    assert {path.name for path in (midterm / "students").iterdir()} == expected
    assert len(list((midterm / "staff/keys").iterdir())) == len(expected)


def test_every_page_has_its_code_and_each_paper_starts_a_sheet(midterm):
    pages = [
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument(midterm / "staff/print.pdf")
    ]
    firsts = [number for number, text in enumerate(pages) if "Page 1 of" in text]
    seats = rows(midterm / "staff/answers.csv")
    assert len(firsts) == len(seats)
    assert all(number % 2 == 0 for number in firsts)
    for seat, first, end in zip(seats, firsts, [*firsts[1:], len(pages)], strict=True):
        assert all(seat["paper"] in text for text in pages[first:end] if text.strip())


def test_nothing_for_students_holds_the_seed_or_an_answer(midterm):
    seed = read_record(midterm).seed
    assert len(seed) == 32
    for name, content in contents(midterm / "students").items():
        assert seed.encode() not in content, name
        if not name.endswith(".pdf"):
            assert not re.search(rb"Takeaway|If you see|uncentered|sign-slip", content), name


def test_a_paper_does_not_depend_on_its_key(tmp_path, build):
    build("sum.yaml", "--seed", 1, "--format", "pdf,tex,html", out="one")
    write(tmp_path / "sum.yaml", SUM.replace("2 * total", "2 * total + 0.37"))
    build("sum.yaml", "--seed", 1, "--format", "pdf,tex,html", out="other")
    assert contents(tmp_path / "one/staff/keys") != contents(tmp_path / "other/staff/keys")
    assert contents(tmp_path / "one/students") == contents(tmp_path / "other/students")


def test_the_latex_compiles_with_nothing_overflowing(midterm, tex, tmp_path):
    files = (next(midterm.glob("students/*.tex")), next(midterm.glob("staff/keys/*.tex")))
    for path in (*files, midterm / "staff/marking-key.tex"):
        command = [tex("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", path]
        log = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
        assert b"Overfull \\hbox" not in log


def test_the_keys_earn_full_marks(midterm, tmp_path):
    copy = shutil.copytree(midterm, tmp_path / "copy")
    assert (
        run("grade", copy, copy / "staff/answers.csv", "--out", tmp_path / "marks").exit_code == 0
    )
    grades = rows(tmp_path / "marks/grades.csv")
    assert len(grades) == 6
    assert all(row["total"] == row["out_of"] and row["to_review"] == "0" for row in grades)


@pytest.mark.parametrize("id", [entry.problem for entry in read_exam(MIDTERM).problems])
def test_300_papers_differ_and_are_alike_in_effort(tmp_path, build, id):
    assert build(id, "--papers", 300, "--seed", 3, "--jobs", 1).stderr == ""
    found = variants(tmp_path / "out", id).values()
    assert len({variant["fingerprint"] for variant in found}) == 300
    bank = Bank.of(read_record(tmp_path / "out"), tmp_path / "out")
    efforts = [bank.variant(id, variant).effort for variant in found]
    assert max(efforts) - min(efforts) <= 2 * EFFORT_BAND * max(efforts) + 8
    assert len({variant["given"].get("source") for variant in found}) == 1


def test_when_answers_run_out_the_repeats_are_even_and_reported(tmp_path, build):
    write(tmp_path / "sum.yaml", SUM.replace("1, 50", "1, 3"))
    assert "ran out of different answers: 5 set(s)" in build("sum.yaml", "--papers", 23).stderr
    totals = Counter(row["1a"] for row in rows(tmp_path / "out/staff/answers.csv"))
    assert sorted(totals.values()) == [4, 4, 5, 5, 5]


def test_two_problems_on_a_paper_never_share_their_numbers(tmp_path, build):
    write(tmp_path / "sum.yaml", SUM.replace("1, 50", "1, 8"))
    build("sum.yaml, sum.yaml", "--papers", 40)
    assert all(row["1a"] != row["2a"] for row in rows(tmp_path / "out/staff/answers.csv"))


def test_one_problem_or_student_changes_no_other(tmp_path, build):
    build(
        "pca/choose-k, sum.yaml",
        "--seed",
        "s",
        "--roster",
        roster(tmp_path / "a.csv", 7, 9),
        out="a",
    )
    more = roster(tmp_path / "b.csv", 8, 7, 9)
    build(
        "ica/mixture-density, pca/two-by-two, pca/choose-k",
        "--seed",
        "s",
        "--roster",
        more,
        out="b",
    )
    before, after = (variants(tmp_path / out, "pca/choose-k") for out in "ab")
    assert all(after[code] == v for code, v in before.items())


def test_the_default_seed_is_new_each_time(tmp_path, build):
    build("sum.yaml", out="a")
    build("sum.yaml", out="b")
    assert read_record(tmp_path / "a").seed != read_record(tmp_path / "b").seed


def test_workers_locale_and_hash_seed_change_nothing(tmp_path):
    settings = {"a": ("1", "1", "C"), "b": ("2", "77", "tr_TR.UTF-8")}
    for out, (jobs, hash_seed, locale) in settings.items():
        environment = os.environ | {
            "PYTHONHASHSEED": hash_seed,
            "LC_ALL": locale,
            "PYTHONUTF8": "0",
        }
        options = ("--roster", ROOT / "examples/roster.csv", "--seed", 5, "--jobs", jobs)
        result = run_apart("build", MIDTERM, "--out", tmp_path / out, *options, env=environment)
        assert result.returncode == 0, result.stderr
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_building_again_mends_a_typo_and_adds_a_student_and_a_format(tmp_path, build):
    build("sum.yaml", "--roster", roster(tmp_path / "r.csv", 1, 2))
    before = rows(tmp_path / "out/staff/answers.csv")
    write(
        tmp_path / "sum.yaml",
        SUM.replace("Recieve", "Receive (page 12)").replace("1, 50", "60, 90"),
    )
    build("sum.yaml", "--roster", roster(tmp_path / "r.csv", 3, 1, 2), "--format", "tex")
    assert rows(tmp_path / "out/staff/answers.csv")[:2] == before
    papers = contents(tmp_path / "out/students")
    assert len(papers) == 6
    assert all(b"Receive" in content for content in papers.values())


def test_building_again_rewrites_only_what_it_must(tmp_path, build):
    build("sum.yaml", "--papers", 3)
    written = {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/*/*") if path.is_file()}
    build("sum.yaml", "--papers", 3)
    assert all(path.stat().st_mtime_ns == time for path, time in written.items())
    build("sum.yaml", "--papers", 4)
    kept = {path.parent.name for path, time in written.items() if path.stat().st_mtime_ns == time}
    assert kept == {"students"}


@pytest.mark.parametrize(
    ("old", "new", "problems", "change"),
    [
        ("2 * total", "3 * total", "sum.yaml", 'the key of "double" would go from'),
        (r"\val{b}", r"\val{b + 1}", "sum.yaml", "a number in its text"),
        ("value: a + b", "value: a + b, decimals: 1", "sum.yaml", "precision"),
        ("", "", "{problem: sum.yaml, points: 9}", "points would go"),
        ("", "", "{problem: sum.yaml, given: {a: 99}}", 'the given "a"'),
        ("", "", "sum.yaml, pca/choose-k", "pca/choose-k would be added"),
    ],
)
def test_a_change_to_frozen_papers_is_refused(tmp_path, build, old, new, problems, change):
    build("sum.yaml", "--papers", 2)
    before = contents(tmp_path / "out")
    write(tmp_path / "sum.yaml", SUM.replace(old, new))
    message = build(problems, status=2).stderr
    assert change in message
    assert "--out" in message
    assert contents(tmp_path / "out") == before


def test_pools_give_each_paper_its_own_pick_and_the_same_total(tmp_path, build):
    pool = "{pick: 1, from: [sum.yaml, pca/choose-k]}, {pick: 2, topic: ica, level: computation, once: true}"
    build(pool, "--papers", 12, "--seed", 1)
    record = read_record(tmp_path / "out")
    layouts = [[name for name, _ in record.placed(code)] for code in record.papers]
    assert {layout[0] for layout in layouts} == {"sum", "pca/choose-k"}
    assert len({tuple(layout[1:]) for layout in layouts}) == 1
    assert (
        len({sum(sum(record.slots[n].terms.points.values()) for n in layout) for layout in layouts})
        == 1
    )


def test_shuffled_papers_are_graded_by_their_own_numbering(tmp_path, build):
    build("sum.yaml, pca/choose-k, ica/mixture-density", "--papers", 8, more="shuffle: true\n")
    record = read_record(tmp_path / "out")
    assert len({tuple(name for name, _ in record.placed(code)) for code in record.papers}) > 1
    run("grade", tmp_path / "out", tmp_path / "out/staff/answers.csv", "--out", tmp_path / "marks")
    assert all(row["total"] == row["out_of"] for row in rows(tmp_path / "marks/grades.csv"))


def test_a_class_can_share_versions_with_spares(tmp_path, build):
    students = roster(tmp_path / "r.csv", *range(1, 8))
    build("sum.yaml", "--roster", students, more="versions: 3\nspares: 2\n")
    seats = rows(tmp_path / "out/staff/answers.csv")
    assert list(Counter(seat["paper"] for seat in seats).values()) == [3, 3, 3]
    assert len(list(tmp_path.glob("out/students/*"))) == 9
    assert len(list(tmp_path.glob("out/staff/keys/*"))) == 3


def test_fixed_givens_are_on_every_paper(tmp_path, build):
    build("{problem: sum.yaml, given: {a: 1/2, b: 0.25}, parts: [double]}", "--papers", 2)
    assert [row["1a"] for row in rows(tmp_path / "out/staff/answers.csv")] == ["1.5", "1.5"]


def test_names_and_ids_stay_text_and_inside_the_folder(tmp_path, build):
    name = r"=\input{x} #let <b>& $5_ Nguyễn"
    write(tmp_path / "r.csv", f"id,name\n../../up,{name}\nCON,Юлия\n")
    build("sum.yaml", "--roster", tmp_path / "r.csv", "--format", "pdf")
    (paper,) = tmp_path.glob("out/students/up-*.pdf")
    assert name in pypdfium2.PdfDocument(paper)[0].get_textpage().get_text_range()
    assert rows(tmp_path / "out/staff/answers.csv")[0]["name"] == f"'{name}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "title: Q\nproblems:\n  - pca/two-by-too\n",
            ':3: There is no problem "pca/two-by-too". Did',
        ),
        ("title: Q\nproblem:\n  - pca/choose-k\n", ':2: "problem" is not a key'),
        ("title: Q\n", 'either "problems" or "sections"'),
        ("title: Q\nproblems:\n  - {pick: 3, from: [pca/choose-k]}\n", ":3: The pool has 1"),
        (
            "title: Q\nproblems:\n  - {problem: pca/choose-k, parts: [kk]}\n",
            ":3: pca/choose-k has no part",
        ),
        (
            "title: Q\nproblems:\n  - {problem: pca/choose-k, points: -1}\n",
            ':3: "points" should be',
        ),
        ("title: Q\ninstructions: $x\nproblems: pca/choose-k\n", ':2: A "$" has no partner'),
    ],
)
def test_a_slip_in_an_exam_file_leaves_no_output(tmp_path, text, message):
    result = run("build", write(tmp_path / "e.yaml", text), "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


def test_the_record_is_plain_versioned_json(midterm):
    record = json.loads((midterm / "staff/exam.json").read_bytes())
    assert record["version"] == 1
    assert record["slots"]["pca/two-by-two"]["variants"][0]["mistakes"]["covariance"]


def test_a_code_catches_any_one_slip_or_swap():
    stream = Random(0)
    for code in (codes.new_code(stream) for _ in range(200)):
        assert codes.is_valid(code.lower())
        for at, other in product(range(len(code)), "CDX39O0"):
            slipped = code[:at] + other + code[at + 1 :]
            swapped = code[:at] + code[at : at + 2][::-1] + code[at + 2 :]
            assert not any(codes.is_valid(text) for text in {slipped, swapped} - {code})
