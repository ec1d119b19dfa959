{# What papers and keys have in common. #}
{% macro opening(section) %}
{% if section.title %}
#block(sticky: true, above: 2em, heading(level: 1, text(size: 1.25em)[{{ section.title }}]))
{% endif %}
{% if section.introduction %}
#block(sticky: true)[{{ section.introduction|prose }}]
{% endif %}
{% endmacro %}

{% macro lines(lines) %}
{% for line in lines %}
{% if line.reason and line.pieces %}
#block(sticky: true, breakable: false)[{{ line.reason|prose }}]
{% elif line.reason %}

{{ line.reason|prose }}

{% endif %}
{{ line|equation }}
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

{% macro ask(part) %}
#block(sticky: true, width: 100%)[{% if part.label %}#h(-2em)#box(width: 2em, strong[({{ part.label }})]);{% endif %}{{ part.ask|prose }}{% if part.points and part.label %} #h(1fr)#box(small[\[{{ part.points|points }}\]]){% endif %}]
{% for option in part.options %}
#block(sticky: true, inset: (left: 2em))[#h(-1.6em)#box(width: 1.6em)[#strong[{{ loop.index0|letter }}]];{{ option|full_size }}]
{% endfor %}
{% endmacro %}
