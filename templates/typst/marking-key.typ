{% extends "base.typ" %}
{% block body %}
{% if first_page == 1 %}
#centred(small[{{ "marking_help"|say }}])
{% endif %}
#let mark(name) = text(size: 0.85em, weight: "bold")[#name:] + sym.space.nobreak
#let slips(body) = block(above: 0.6em, text(size: 0.85em, fill: luma(60), body))
{% for sheet in sheets %}
#title-line[{% if sheet.number is not none %}{{ "problem"|say(n=sheet.number) }}#h(0.8em){% endif %}{{ sheet.title }}][]
{% if sheet.legend %}
#block(sticky: true, grid(
  columns: (2.3em, 1fr), row-gutter: 0.55em,
{% for mark, title, why in sheet.legend %}
  strong[{{ "slip_mark"|say(n=mark) }}], [{{ title|phrase }}{% if why %}#text(fill: grey)[: {{ why|phrase }}]{% endif %}],
{% endfor %}
))
{% endif %}
#table(
  columns: (auto, {% for column in sheet.columns %}{{ column.share }}fr, {% endfor %}),
  inset: (x: 0.5em, y: 0.45em), stroke: (x: none, y: 0.3pt + gray), fill: (_, y) => if y <= {{ 1 if sheet.number is none else 0 }} { luma(232) },
  table.header(
{% if sheet.number is none %}
    table.cell(colspan: {{ sheet.columns|length + 1 }})[{{ sheet.title }}],
{% endif %}
    strong[{{ "paper_code"|say }}],
{% for column in sheet.columns %}
    [#strong[{{ sheet.number if sheet.number is not none else "" }}{{ column.label }}] {{ column.name|replace("_", " ") }} #small[({{ column.points|number }})]],
{% endfor %}
  ),
{% for row in sheet.rows %}
  table.cell(breakable: false)[#strong[{{ row.code }}]{% if sheet.number is none %} \ #small[{{ "problem"|say(n=row.number) }}]{% endif %}],
{% for cell in row.cells %}
  [{% if cell %}{{ cell.answer|phrase }}{% if cell.slips %}#slips[{% for mark, answer in cell.slips %}#box[#mark[{{ "slip_mark"|say(n=mark) }}]{{ answer|phrase }}]#h(0.9em, weak: true){% endfor %}]{% endif %}{% else %}–{% endif %}],
{% endfor %}
{% endfor %}
)
{% endfor %}
{% endblock %}
