"""Awkward text goes through the escaping and comes back out of Moodle's parser unchanged."""

import html

from hypothesis import given, settings
from hypothesis import strategies as st

from examsmith.lms.export.cloze import cloze_field, outside_fields, weights
from examsmith.lms.export.fields import Choice, Option, Spelling, TextBox
from lms.export.moodle_rules import FIELD, parse_field

PIECES = (*'}{#~\\/"&%=*;:<> \naé', "&amp;", "&#125;", r"\}", r"\frac{1}{2}", "{1:NM:=2}", "{#1}")
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


def through_moodle(field):
    written = cloze_field(field, 3, 12, lambda text: html.escape(text, quote=False))
    found = FIELD.search(f"before {written} after}}")
    assert found[0] == written
    return parse_field(found)


@settings(max_examples=500)
@given(
    st.lists(st.tuples(awkward, awkward), min_size=2, max_size=4),
    st.sampled_from(["one", "several"]),
)
def test_options_and_feedback_survive(texts, style):
    options = [Option(text, "A", int(not n), feedback) for n, (text, feedback) in enumerate(texts)]
    read = through_moodle(Choice(tuple(options), style))
    shown = [
        (html.unescape(a.answer).strip(), html.unescape(a.feedback).strip())
        for a in read.alternatives
    ]
    assert shown == [
        (f"({a}) {t}".strip(), f.strip()) for a, (t, f) in zip("ABCD", texts, strict=False)
    ]
    assert [each.share for each in read.alternatives] == [option.credit for option in options]


@settings(max_examples=500)
@given(awkward.map(lambda text: f"w{text.replace('~', '')}"))
def test_a_typed_key_matches_itself_and_nothing_longer(key):
    read = through_moodle(TextBox((Spelling(key),)))
    assert read.mark(key) == 1
    assert read.mark(key.replace("*", "*+77") + "z") == 0
    assert read.mark(key.replace("*", "+77")) == ("*" not in key)


@given(awkward)
def test_text_never_becomes_a_field(text):
    written = outside_fields(html.escape(text))
    assert html.unescape(written) == text
    assert not FIELD.search(written)
    assert "{#" not in written


@given(st.lists(st.tuples(st.integers(1, 2000), st.integers(1, 25)), min_size=1, max_size=8))
def test_weights_are_whole_fit_moodle_and_keep_the_shares(parts):
    points, counts = [hundredths / 100 for hundredths, _ in parts], [count for _, count in parts]
    totals = [weight * n for weight, n in zip(weights(points, counts), counts, strict=True)]
    assert sum(totals) < 99_999
    assert all(
        abs(t / sum(totals) - p / sum(points)) < 0.005 for t, p in zip(totals, points, strict=True)
    )
