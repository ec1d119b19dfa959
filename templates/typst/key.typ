{% extends "base.typ" %}
{% block body %}
{% import "pieces.typ" as pieces %}
{% if paper.code %}
#centred[{{ [paper.name, paper.student_id, "paper_code"|say ~ " " ~ paper.code, paper.points|points]|select|join("  ·  ") }}]
{% endif %}
{% for section in paper.sections %}
{{ pieces.opening(section) }}
{% for number, problem in section.problems %}
{{ pieces.statement(number, problem) }}
{% for part in problem.parts %}
#block(width: 100%, above: 1.6em, inset: (left: {{ 2 if part.label else 0 }}em))[
{{ pieces.ask(part) }}
{% if part.solution %}
{% set solution = part.solution %}
{{ pieces.lines(solution.lines) }}
#block(stroke: 0.7pt, inset: 0.55em, breakable: false)[#strong[{{ "answer"|say }}:] {{ solution.answer|full_size }}]
{% if solution.confirm %}

#emph[{{ "check"|say }}:] {{ solution.confirm|phrase }}

{% endif %}
{% if solution.slips %}
#set text(size: 0.9em)
#set par(hanging-indent: 1.2em, spacing: 0.7em)
{% for slip in solution.slips %}

#emph[{{ "if_you_see"|say }}] {{ slip.answer|phrase }}: {{ (slip.why or slip.title)|phrase }}
{% endfor %}
{% endif %}
{% else %}
{{ pieces.lines(part.worked) }}
{% endif %}
]
{% endfor %}
{{ pieces.figures(problem.key_figures) }}
{% if problem.takeaway %}
#remark[#strong[{{ "takeaway"|say }}.] {{ problem.takeaway|phrase }}]
{% endif %}
{% endfor %}
{% endfor %}
{% endblock %}
