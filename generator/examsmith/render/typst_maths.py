"""MathML to Typst's maths, so that the PDF reads formulas exactly as the HTML does.

Every sign is escaped, so that none of Typst's shorthands or automatic brackets can apply.
"""

from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from examsmith.render import mathtree
from examsmith.render.mathtree import APPLY_FUNCTION, COMBINING, NO_BRACKET, style_of, unsupported

_NOTHING = '""'
_SPANNING = {"\u0332": "line", "‾": "line", "_": "line"} | {
    sign: name
    for name, signs in (("brace", "⏞⏟"), ("bracket", "⎴⎵"), ("paren", "⏜⏝"))
    for sign in signs
}
_ENCLOSURES = {
    "box": "boxed(@)",
    "updiagonalstrike": "cancel(@)",
    "downdiagonalstrike": "cancel(inverted: #true, @)",
    "updiagonalstrike downdiagonalstrike": "cancel(cross: #true, @)",
}
_TEXT_STYLES = {
    "b": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "code": "mono",
    "span": "sans",
}
_BAR_CLASSES = {"prefix": "opening", "postfix": "closing"}
_LEVELS = {"1": "script", "2": "sscript"}


def string(text: str) -> str:
    """A Typst string literal."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def write_maths(formula: Element) -> str:
    return _row(formula)


def _write(element: Element) -> str:
    writer = _ELEMENTS.get(element.tag)
    if writer is None:
        raise unsupported(f"the MathML element <{element.tag}>")
    written = writer(element)
    return _styled(element, written) if element.attrib else written


def _styled(element: Element, written: str) -> str:
    for name, value in style_of(element).items():
        if name == "color":
            written = f"#text(fill: rgb({string(value)}), ${written}$);"
        elif name == "font-size":
            written = f"#text(size: 1em * {value}, ${written}$);"
        elif not name.startswith(("padding", "margin", "border", "width", "math-shift")):
            raise unsupported(f'the style "{name}"')
    if element.tag != "mtable" and (display := element.get("displaystyle")):
        size = _LEVELS.get(element.get("scriptlevel", ""), "inline")
        written = f"{'display' if display == 'true' else size}({written})"
    return written


def _joined(elements: Iterable[Element]) -> str:
    """Spaces only between letters and digits: beside a word or a bar, Typst would print them."""
    text = ""
    for piece in map(_write, elements):
        if piece:
            text += f" {piece}" if text[-1:].isalnum() and piece[0].isalnum() else piece
    return text


def _argument(element: Element) -> str:
    return _write(element) or _NOTHING


def _row(row: Element) -> str:
    if not len(row):
        return "" if row.get("class") else _NOTHING
    if mathtree.brackets_of(row) is None:
        return _joined(row) or _NOTHING
    left, right = (_sign(bracket.text or "") for bracket in (row[0], row[-1]))
    inside = _joined(row[1:-1])
    # Typst stretches both ends, so a missing one needs a stand-in.
    return f"lr({left or _NOTHING}{inside}{right or _NOTHING})"


def _sign(text: str) -> str:
    signs = text.replace(NO_BRACKET, "").replace("\ufe00", "")
    if len(signs) == 1:
        return signs if signs.isalnum() and signs.isidentifier() else _escaped(signs)
    return signs and string(signs)


def _escaped(sign: str) -> str:
    return sign if sign.isascii() and sign.isalnum() else f"\\{sign}"


def _identifier(element: Element) -> str:
    sign = _sign(element.text or "")
    if element.get("mathvariant") == "normal":
        return f"upright({sign or _NOTHING})"
    return sign if sign[:1] != "\\" else f'class("normal",{sign})'


def _number(element: Element) -> str:
    return string(element.text or "")


def _operator(element: Element) -> str:
    text = element.text or ""
    if text == APPLY_FUNCTION:
        return "thin" if element.get("lspace") else ""
    sign = _sign(text)
    if not sign:
        return ""
    if len(text) > 1 and text.isalpha():
        return f"op({sign})"
    if size := element.get("minsize"):
        return f"stretch({sign},size:#{size})"
    if text in "|‖" and element.get("stretchy") != "false":
        return f"mid({sign})"
    if text in "|‖":
        return f'class("{_BAR_CLASSES.get(element.get("form", ""), "normal")}",{sign})'
    if text in ",/.·" and (mathtree.is_tight(element) or text in "./"):
        return f'class("normal",{sign})'
    return sign


def _text(element: Element) -> str:
    pieces = [_words(element.text)]
    for child in element:
        if child.tag not in _TEXT_STYLES:
            raise unsupported("a reference" if child.tag == "a" else f"the style <{child.tag}>")
        pieces += f"{_TEXT_STYLES[child.tag]}({_text(child) or _NOTHING})", _words(child.tail)
    return "".join(pieces)


def _words(text: str | None) -> str:
    if text and text.isspace():  # As text, it would make a minus after it a subtraction.
        return f"#h({0.33 * len(text):g}em);"
    return string(text.replace("‘‘", "“").replace("’’", "”")) if text else ""


def _space(element: Element) -> str:
    width = element.get("width") or style_of(element).get("margin-left")
    return f"#h({width});" if width and width != "0" else ""


def _fraction(element: Element) -> str:
    top, bottom = map(_argument, element)
    if element.get("linethickness") == "0":
        return f"mat(delim:#none,{top};{bottom})"
    return f"frac({top},{bottom})"


def _scripts(element: Element) -> str:
    base, *scripts = map(_argument, element)
    marks = {"msub": "_", "msup": "^", "msubsup": "_^"}[element.tag]
    if marks == "^" and not scripts[0].strip('\\′″‴"'):
        return base + "'" * sum(" ′″‴".find(prime) for prime in scripts[0].strip('\\"'))
    if element[0].tag == "mo" and base.lstrip("\\") not in ")]":
        base = f"scripts({base})"
    elif len(element[0]) > 1 or element[0].tag not in ("mi", "mn", "mo"):
        return _attached(base, {"_": "br", "^": "tr"}, marks, scripts)
    return base + "".join(f"{mark}({script})" for mark, script in zip(marks, scripts, strict=True))


def _attached(base: str, places: dict[str, str], marks: str, scripts: list[str]) -> str:
    named = (f"{places[mark]}:{script}" for mark, script in zip(marks, scripts, strict=True))
    return f"attach({base},{','.join(named)})"


def _limits(element: Element) -> str:
    marks = {"munder": "_", "mover": "^", "munderover": "_^"}[element.tag]
    base, first = element[0], element[1]
    if element.get("accent") == "true" or element.get("accentunder") == "true":
        sign = first.text or ""
        if sign in _SPANNING:
            return f"{'over' if marks == '^' else 'under'}{_SPANNING[sign]}({_argument(base)})"
        return f"accent({_argument(base)},\\u{{{ord(COMBINING.get(sign, sign)[0]):x}}})"
    # An arrow's label comes stacked on a strut that gives the arrow its least length.
    is_arrow = base.tag == "mo" and first.tag in ("mover", "munder") and first[1].tag == "mspace"
    scripts = [_argument(script[0] if is_arrow else script) for script in element[1:]]
    written = _argument(base)
    if is_arrow:
        written = f"stretch({written})"
    if not (base.tag == "mo" and (base.text or "") in "∑∏⋃⋂"):
        written = f"limits({written})"
    return _attached(written, {"_": "b", "^": "t"}, marks, scripts)


def _prescripts(element: Element) -> str:
    base, *scripts = element
    split = next((i for i, s in enumerate(scripts) if s.tag == "mprescripts"), len(scripts))
    after, before = scripts[:split], scripts[split + 1 :]
    if len(after) > 2 or len(before) > 2:
        raise unsupported("more than one script in a corner")
    corners = (*zip(("br", "tr"), after, strict=False), *zip(("bl", "tl"), before, strict=False))
    return f"attach({_argument(base)},{','.join(f'{at}:{_argument(s)}' for at, s in corners)})"


def _enclosure(element: Element) -> str:
    notation = element.get("notation", "")
    if notation not in _ENCLOSURES:
        raise unsupported(f'a frame ("{notation}") that the PDF cannot draw')
    return _ENCLOSURES[notation].replace("@", _row(element))


def _table(table: Element) -> str:
    size = "display" if table.get("displaystyle") == "true" else "inline"
    rows = [[f"{size}({_row(cell)})" for cell in row] for row in table]
    styles = [[style_of(cell) for cell in row] for row in table]
    every_style = [style_of(table), *(style for row in styles for style in row)]
    is_ruled = any(name.startswith("border") for style in every_style for name in style)
    aligns = {style.get("text-align", "center") for style in every_style[1:]}
    if not is_ruled and len(aligns) <= 1:
        # Typst sets a matrix's cells one size down from the matrix.
        cells = rows if size == "display" else [map(_row, row) for row in table]
        body = ";".join(",".join(row) for row in cells)
        align = "".join(f"align:#{side}," for side in aligns - {"center"})
        return f"display(thin mat(delim:#none,{align}{body})thin)"
    if not is_ruled and any(style.get("padding-left") == "0" for style in every_style):
        return _aligned(table, size)
    return _grid(table, rows, styles)


def _aligned(table: Element, size: str) -> str:
    """Equations lined up at their signs. A numbered one has a spacer at each end."""
    rows = []
    for row in table:
        cells = [_row(cell) for cell in row[style_of(row[0]) == {"width": "50%"} :]]
        rows.append(
            "&".join(
                ("quad " if at and at % 2 == 0 else "") + cell for at, cell in enumerate(cells)
            )
        )
    return f"mat(delim:#none,row-gap:#0.55em,{';'.join(f'{size}({row})' for row in rows)})"


def _grid(table: Element, rows: list[list[str]], styles: list[list[dict[str, str]]]) -> str:
    """An array, whose cells each say how they are aligned and ruled."""
    columns = max(map(len, rows))
    cells = []
    for element, row, row_styles in zip(table, rows, styles, strict=True):
        if len(row) == 1 and not len(element[0]) and "border-top" in row_styles[0]:
            cells.append("grid.hline(stroke: 0.05em)")
            continue
        for cell, style in zip(row, row_styles, strict=True):
            inset = ", ".join(f"{side}: {_padding(style, side)}" for side in ("left", "right"))
            cells.append(
                f"grid.cell(align: horizon + {style.get('text-align', 'center')}, "
                f"inset: ({inset}, y: 0.3em), stroke: {_rules(style)}, ${cell}$)"
            )
        cells += ["[]"] * (columns - len(row))
    return f"#cells({columns}, {_rules(style_of(table))}, {', '.join(cells)});"


def _padding(style: dict[str, str], side: str) -> str:
    padding = style.get(f"padding-{side}", "0.4em")
    return "0em" if padding == "0" else padding


def _rules(style: dict[str, str]) -> str:
    sides = [
        f'{name.removeprefix("border-")}: (thickness: 0.05em, dash: "{value.split()[1]}")'
        for name, value in style.items()
        if name.startswith("border-")
    ]
    return f"({', '.join(sides) or ':'})"


def _padded(element: Element) -> str:
    if element.get("width") in ("0", "0px"):
        return f"#box(width: 0pt, ${_row(element)}$);"
    return _row(element)


_ELEMENTS: dict[str, Callable[[Element], str]] = {
    "mrow": _row,
    "mstyle": _row,
    "mpadded": _padded,
    "mi": _identifier,
    "mn": _number,
    "mo": _operator,
    "mtext": _text,
    "mspace": _space,
    "mfrac": _fraction,
    "msqrt": lambda element: f"sqrt({_row(element)})",
    "mroot": lambda element: f"root({_argument(element[1])},{_argument(element[0])})",
    "mphantom": lambda element: f"std.hide({_row(element)})",
    "menclose": _enclosure,
    "mmultiscripts": _prescripts,
    "mtable": _table,
    **dict.fromkeys(("msub", "msup", "msubsup"), _scripts),
    **dict.fromkeys(("munder", "mover", "munderover"), _limits),
}
