{% extends "base.typ" %}
{% block body %}
{% import "pieces.typ" as pieces %}
{% if paper.code %}
{% include "cover.typ" %}
{% endif %}
{% for section in paper.sections %}
{{ pieces.opening(section) }}
{% for number, problem in section.problems %}
{{ pieces.statement(number, problem, with_first_part=true) }}
{% for part in problem.parts %}
#block(width: 100%, above: 1.3em, inset: (left: {{ 2 if part.label else 0 }}em), breakable: {% if part|fits_one_page %}false{% else %}true{% endif %})[
{{ pieces.ask(part) }}
{% for hint in part.hints %}

#block(sticky: true, text(size: 0.92em)[#emph[{{ "hint"|say }}:] {{ hint|phrase }}])

{% endfor %}
{% if part.task == "reasons" %}
#block(sticky: true, emph[{{ "give_reasons"|say }}])
{% for line in part.worked %}
#block(breakable: false, width: 100%)[
{{ line|equation }}
#block(above: 1.5em, inset: (left: 1.5em))[#small[{{ "reason"|say }}] #box(width: 1fr, line(length: 100%, stroke: 0.3pt + gray))]
]
{% endfor %}
{% elif part.worked %}
{{ pieces.lines(part.worked) }}
{% endif %}
{% if part.task == "answer" %}
{% set box = part|box %}
#answer-room({{ box.room }}mm, [{{ part|note }}], {{ box.width }}mm, {{ box.height }}mm, {{ box.grids }}, {{ box.rows }}, {{ box.columns }})
{% endif %}
]
{% endfor %}
{% endfor %}
{% endfor %}
{% if paper.code %}
#place(center, dy: 1em, small(emph[{{ "end_of_paper"|say }}]))
{% endif %}
{% endblock %}
