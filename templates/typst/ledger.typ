{% extends "base.typ" %}
{% block body %}
{% for entry in entries %}
#block(breakable: false, width: 100%, above: 1.6em)[
#title-line[{{ loop.index }}#h(0.8em){{ entry.title|phrase }}][]
{% if entry.tempts %}
#emph[{{ "tempts"|say }}:] {{ entry.tempts|phrase }}
{% endif %}

{{ entry.why|prose }}

#table(
  columns: (auto, 1fr), inset: 0.55em, align: horizon, stroke: none,
{% if entry.wrong %}
  small[{{ "wrong"|say }}], [{{ entry.wrong|full_size }}],
{% endif %}
{% if entry.right %}
  table.cell(fill: luma(242), strong[{{ "right"|say }}]), table.cell(fill: luma(242))[{{ entry.right|full_size }}],
{% endif %}
)
]
{% endfor %}
{% endblock %}
