{% extends "base.typ" %}
{% block body %}
{% import "pieces.typ" as pieces %}
{% for group in groups %}
#title-line[{{ group.title }}][]
{{ pieces.lines(group.lines) }}
{% endfor %}
{% endblock %}
