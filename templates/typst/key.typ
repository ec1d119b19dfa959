{% extends "base.typ" %}
{% block body %}
{% import "pieces.typ" as pieces %}
{% set ask = pieces.ask|reused %}
{% if paper.code %}
{# In its box, a name that reads from the right cannot change places with the id. #}
#centred[{% if paper.name %}#box[{{ paper.name }}]{{ "  ·  " }}{% endif %}{{ [paper.student_id, "paper_code"|say ~ " " ~ paper.code, paper.points|points]|select|join("  ·  ") }}]
{% endif %}
{% for section in paper.sections %}
{{ pieces.opening(section) }}
{% for number, problem in section.problems %}
{{ pieces.statement(number, problem) }}
{% for part in problem.parts %}
#block(width: 100%, above: 1.3em, inset: (left: {{ 2 if part.label else 0 }}em))[
{{ ask(part.label, part.ask, part.points, part.options) }}
{% if part.solution %}
{% set solution = part.solution %}
{{ pieces.lines(solution.lines) }}
#result({{ "answer"|say|literal }}, beside: {% if solution|is_short %}true{% else %}false{% endif %})[{{ solution.answer|full_size }}][
{%- if solution.confirm %}#lead({{ "check"|say|literal }} + ":"){{ solution.confirm|phrase }}{% endif %}
{%- if solution.confirm and solution.slips %}#linebreak();{% endif %}
{%- if solution.slips %}#lead({{ "if_you_see"|say|literal }}){{ solution.slips|in_brief }}{% endif %}]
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
