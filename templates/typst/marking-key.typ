{% extends "base.typ" %}
{% block body %}
{% if first_page == 1 %}
#centred(text(fill: grey)[{{ "marking_help"|say }}])
{% endif %}
#set par(leading: 0.45em)
#let bold = text.with(weight: "bold")
#let cell(answer, slips) = if slips == "" { answer } else { answer + linebreak() + text(size: 0.88em, fill: luma(70), slips) }
// A row of boxes, since a table with a cell for every answer takes twice as long.
#let abreast(shares, code, ..cells) = block(breakable: false, inset: (x: 0.4em, y: 0.35em), {
  box(width: 6em, baseline: top, code)
  for (share, cell) in shares.zip(cells.pos()) { box(width: share * 1fr, baseline: top, inset: (left: 0.7em), cell) }
})
{% for sheet in sheets %}
{% set number = sheet.number if sheet.number is not none else "" %}
#title-line[{% if number %}{{ "problem"|say(n=number) }}#h(0.8em){% endif %}{{ sheet.title }}][]
{% for mark, title, why in sheet.legend %}
#block(sticky: true, spacing: 0.45em, inset: (left: 2.3em, bottom: {{ 0.4 if loop.last else 0 }}em))[#h(-2.3em)#box(width: 2.3em, bold[{{ mark }}]);{{ title }}{% if why %}#text(fill: grey)[: {{ why|phrase }}]{% endif %}]
{% endfor %}
#let line-of = abreast.with(({% for column in sheet.columns %}{{ column.share }}, {% endfor %}))
#grid(
  columns: 1fr, stroke: (y: 0.3pt + gray), fill: (_, y) => if y <= {{ 0 if number else 1 }} { luma(232) },
  grid.header(
{% if not number %}
    pad(0.4em)[{{ sheet.title }}],
{% endif %}
    line-of(
      bold[{{ "paper_code"|say }}],
{% for column in sheet.columns %}
      [#bold[{{ number }}{{ column.label }}] {{ column.name|replace("_", " ") }} ({{ column.points|number }})],
{% endfor %}
    ),
  ),
{% for code, position, cells in sheet.rows %}
  line-of(
    cell(bold({{ code|literal }}), {{ ("" if number else "problem"|say(n=position))|literal }}),
{% for answer, slips in cells %}
    cell({{ answer|literal }}, {{ slips|literal }}),
{% endfor %}
  ),
{% endfor %}
)
{% endfor %}
{% endblock %}
