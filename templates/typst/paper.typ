{% extends "base.typ" %}
{% block body %}
{% import "pieces.typ" as pieces %}
{% set question = pieces.question|reused %}
{% if paper.code %}
{% include "cover.typ" %}
{% endif %}
{% for section in paper.sections %}
{{ pieces.opening(section) }}
{% for number, problem in section.problems %}
{{ pieces.statement(number, problem, with_first_part=true) }}
{% for part in problem.parts %}
{{ question(part) -}}
{% endfor %}
{% endfor %}
{% endfor %}
{% if paper.code %}
#place(center, dy: 1em, small(emph[{{ "end_of_paper"|say }}]))
{% endif %}
{% endblock %}
