import os
from dataclasses import replace

import pytest

from examsmith.errors import InputError
from examsmith.render.formats import render
from render.reading import text_of
from render.samples import SETTING, paper

HEADERS = {
    "pdf": "typst/header.typ",
    "tex": "tex/header.tex",
    "md": "md/header.md",
    "html": "html/header.html",
}


def with_header(source, format, folder, encoding="utf-8", saved_at=0):
    if format == "tex":
        source = source.replace("{{", "<<").replace("}}", ">>").replace("{%", "<%")
        source = source.replace("%}", "%>")
    path = folder / HEADERS[format]
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(source.encode(encoding))
    os.utime(path, (saved_at, saved_at))
    folders = (str(folder), *SETTING.template_folders)
    return render(paper(), replace(SETTING, term="R&D", template_folders=folders), format)


@pytest.mark.parametrize("format", HEADERS)
def test_one_file_replaces_the_header_and_its_values_are_escaped(format, tmp_path):
    rendered = with_header("Own {{ setting.term }}\r\n\r\n", format, tmp_path, "utf-8-sig")
    text = text_of(rendered, format)
    assert (r"Own R\&D" if format == "tex" else "Own R&D") in text
    assert "Department" not in text
    assert "Find the mean" in text


@pytest.mark.parametrize("format", HEADERS)
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("{% if %}", "cannot be read"),
        ("{{ setting.title|shout }}", "shout"),
        ("{{ setting.titel }}", "titel"),
        ("{{ 1 / 0 }}", "division by zero"),
        ('{% include "gone" %}', 'there is no "gone"'),
        ('{{ "nmae"|say }}', 'Did you mean "name"'),
        ('{{ "logo.png"|picture|figure }}', 'has no "logo.png"'),
        ('{{ "../logo.png"|picture|figure }}', "plain name"),
        ("{{ setting.__class__.__name__ }}", "unsafe"),
    ],
)
def test_a_broken_template_gives_its_file_and_line(fault, message, format, tmp_path):
    with pytest.raises(InputError, match=message) as caught:
        with_header(f"Fine\n{fault}\n", format, tmp_path)
    assert str(caught.value.place) == f"{tmp_path / HEADERS[format]}:2"


def test_a_fault_that_only_typst_sees_gives_its_line(tmp_path):
    with pytest.raises(InputError, match=r"header\.typ:2: .*unknown variable: bld"):
        with_header("Fine\n#bld[{{ setting.title }}]\nFine\n", "pdf", tmp_path)


def test_a_template_in_another_encoding_gives_its_line(tmp_path):
    with pytest.raises(InputError, match=r"header\.md:2: This template is not UTF-8"):
        with_header("Fine\nUniversité", "md", tmp_path, "cp1252")


@pytest.mark.parametrize("format", HEADERS)
def test_a_logo(format, tmp_path):
    logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    (tmp_path / "logo.svg").write_text(logo)
    rendered = with_header('{{ "logo.svg"|picture("Crest")|figure(12) }}\n', format, tmp_path)
    assert rendered.content != render(paper(), SETTING, format).content
    assert format == "pdf" or rendered.assets or b"Crest" in rendered.content


def test_a_reused_macro_takes_arguments_by_name(tmp_path):
    macro = '{% macro greet(who="all") %}Hello {{ who }}{% endmacro %}{% set hi = greet|reused %}'
    assert b"Hello you" in with_header(macro + '{{ hi(who="you") }}', "md", tmp_path).content


def test_the_next_build_sees_an_edited_template(tmp_path):
    assert b"First" in with_header("First", "md", tmp_path).content
    assert b"Second" in with_header("Second", "md", tmp_path, saved_at=1).content
