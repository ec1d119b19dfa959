import os
import subprocess
import sys
from dataclasses import replace

import pytest

from examsmith.errors import InputError
from examsmith.problems.text import Slip
from examsmith.render.documents import KeyCell, KeyRow, KeyTable, MarkingKey, Paper, Section
from examsmith.render.formats import FORMATS, render
from examsmith.render.wording import PLACEHOLDER
from render.reading import squeezed, text_of
from render.samples import DOCUMENTS, SETTING, key, paper, part, saying, two_by_two, words

EXPECTED = {
    "paper": [
        *("STAT 305", "Midterm", "90 minutes", "K7M-4QX", "four significant figures"),
        *("Part II: Reasoning", "Problem 3", "0.5 points", "a unit vector of either sign"),
        *("Hint", "Write the reason for each line.", "It cannot be told", "A long sum wraps."),
    ],
    "key": ["Worked key", "Average each coordinate.", "Check", "If you see", "Takeaway"],
    "marking-key": ["Marking key", "K011QX", "Not centring", "E3"],
    "ledger": ["Common mistakes", "Why it tempts", "Most software does.", "Wrong", "Right"],
    "formula-card": ["Formula card", "Principal components", "Average the products."],
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", EXPECTED)
def test_each_document_says_what_it_should(name, format):
    rendered = render(DOCUMENTS[name], SETTING, format)
    text = squeezed(text_of(rendered, format))
    assert [phrase for phrase in EXPECTED[name] if squeezed(phrase) not in text] == []
    assert (rendered.warnings, rendered.assets) == ((), {})


@pytest.mark.parametrize("format", FORMATS)
def test_a_paper_prints_no_solution_even_if_it_is_handed_one(format):
    handed = render(replace(key(), is_key=False), SETTING, format)
    assert handed.content == render(paper(), SETTING, format).content


@pytest.mark.parametrize("format", ["pdf", "md", "html"])
@pytest.mark.parametrize(
    "text",
    [
        r"\input{x} $a_b$ 50% & #1 ~ ^",
        '#read("x") @ref <b>&amp;</b> // /* ] [ " \\',
        "1. *a* _b_ [c](d) `e` ~~f~~ | {{ 7 * 7 }} -- O'Neil",
        "Łukasz Ayşe Nguyễn Дмитрий Νίκος",
    ],
)
def test_names_and_titles_stay_text(text, format):
    setting = replace(SETTING, title=f"T {text}", institution=text)
    found = squeezed(text_of(render(replace(key(), name=f"N {text}"), setting, format), format))
    assert squeezed(f"T {text}") in found
    assert squeezed(f"N {text}") in found
    assert squeezed(text) in found.replace(squeezed(f"T {text}"), "").replace(
        squeezed(f"N {text}"), ""
    )


@pytest.mark.parametrize("format", ["pdf", "md", "html"])
def test_slips_and_marking_key_answers_stay_text(format):
    slip = Slip("[*2*, $3$ | −4]", "The <b> of #x_1", "Unprinted.")
    problem = two_by_two()._replace(parts=(part("a", "?", "number", (), "1", slips=(slip, slip)),))
    worked = Paper((Section(((1, problem),)),), is_key=True)
    row = KeyRow("K", 1, (KeyCell('"√5" & $x$ \\', (slip,)),))
    marking = MarkingKey((KeyTable("T", (("a", "x", 1),), (row,)),))
    worked, marking = (
        squeezed(text_of(render(each, SETTING, format), format)) for each in (worked, marking)
    )
    told = f"{slip.answer}: {slip.title}"
    assert squeezed(f"If you see {told}; {told}.") in worked
    assert "Unprinted" not in worked
    for text in (row.cells[0].answer, f"E1: {slip.answer}", f"E1 {slip.title}: Unprinted."):
        assert squeezed(text) in marking


@pytest.mark.parametrize("format", FORMATS)
def test_a_preview_has_no_name_block_or_instructions(format):
    text = text_of(render(replace(paper(), code=""), SETTING, format), format)
    assert "Problem 1" in text
    assert "Student ID" not in text
    assert "calculator" not in text


@pytest.mark.parametrize("format", FORMATS)
def test_turkish_words_and_decimal_commas(format):
    setting = replace(SETTING, words=words("tr"), language="tr", decimal_mark=",")
    text = text_of(render(paper(), setting, format), format)
    assert all(phrase in text for phrase in ("Soru 1", "4,5 puan", "Öğrenci no"))
    assert "points" not in text.replace("points in", "").replace("points,", "").replace(
        "Four points", ""
    )


def test_the_languages_have_the_same_words_and_placeholders():
    english, turkish = (
        {key: set(PLACEHOLDER.findall(text)) for key, text in words(language).items()}
        for language in ("en", "tr")
    )
    assert english == turkish


def test_bytes_depend_on_neither_the_process_nor_what_it_set_before():
    script = (
        "import hashlib, sys; from render.samples import *\n"
        "from examsmith.render.formats import *\n"
        "for n in sys.argv[1:]: files = [render(key(int(n)), SETTING, f) for f in FORMATS]\n"
        "print([hashlib.sha256(file.content).hexdigest() for file in files])"
    )
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", script, *numbers],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": seed},
        )
        for seed, numbers in (("1", ["13"]), ("2", ["27", "14", "13"]))
    }
    assert len(digests) == 1


def test_an_unknown_format_is_named():
    with pytest.raises(InputError, match=r'no format "pfd"\. Did you mean "pdf"'):
        render(saying("Text."), SETTING, "pfd")
