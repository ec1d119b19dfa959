{# What papers and keys have in common. #}
{% macro opening(section) %}
{% if section.title %}
#block(sticky: true, above: 2em, headline(1)[{{ section.title }}])
{% endif %}
{% if section.introduction %}
#block(sticky: true)[{{ section.introduction|prose }}]
{% endif %}
{% endmacro %}

{% macro lines(lines) %}
{% set has_reasons = lines and lines[0].reason %}
{% for line in lines %}
{% set beside = has_reasons and line|beside %}
{% if beside %}
#beside{% if line is sameas(lines[-1]) %}(sticky: true){% endif %}[{{ line.reason|phrase }}][{{ beside }}]
{% elif line.pieces %}
{% if line.reason %}
#block(sticky: true, breakable: false)[{{ line.reason|prose }}]
{% endif %}
{{ line|equation }}
{% else %}

{{ line.reason|prose }}

{% endif %}
{% endfor %}
{% endmacro %}

{% macro figures(figures) %}
{% if figures %}
#centred[{% for figure in figures %}{{ figure|figure }} {% endfor %}]
{% endif %}
{% endmacro %}

{% macro statement(number, problem, with_first_part=false) %}
#title-line[{{ "problem"|say(n=number) }}#h(0.8em){{ problem.title }}][{% if problem.points %}{{ problem.points|points }}{% endif %}]
#block(width: 100%, sticky: {{ (with_first_part and problem.parts|length > 0)|lower|safe }})[
{{ problem.statement|prose }}
{{ figures(problem.figures) }}
]
{% for step in problem.attempt %}
#numbered({{ loop.index }}, {{ step|length }})[{{ lines(step) }}]
{% endfor %}
{% endmacro %}

{% macro ask(label, question, points, options) %}
#asking({{ label|literal }}, {{ (points|points if points and label else "")|literal }})[{{ question|prose }}]
{% for option in options %}
#block(sticky: true, breakable: false, inset: (left: 2em))[#h(-1.6em)#box(width: 1.6em)[#strong[{{ loop.index0|letter }}]];{{ option|full_size }}]
{% endfor %}
{% endmacro %}

{# A part as the student gets it. #}
{% macro question(part) %}
#block(width: 100%, above: 1em, inset: (left: {{ 2 if part.label else 0 }}em), breakable: {% if part|fits_one_page %}false{% else %}true{% endif %})[
{{ ask(part.label, part.ask, part.points, part.options) }}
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
{{ lines(part.worked) }}
{% endif %}
{% if part.task == "answer" %}
{% set box = part|box %}
#answer-room({{ box.room }}mm, [{{ part|note }}], {{ box.width }}mm, {{ box.height }}mm, {{ box.grids }}, {{ box.rows }}, {{ box.columns }})
{% endif %}
]
{% endmacro %}
