{# The top of the first page of every document. #}
#grid(
  columns: (1fr, auto), column-gutter: 2em, row-gutter: 0.6em, align: (left, right),
  [{{ setting.institution }}], [{{ setting.term }}],
  strong[{{ setting.course }}], [{{ setting.instructor }}],
)
#block(above: 0.7em, below: 1.2em, line(length: 100%, stroke: 0.8pt))
#align(center)[
  #text(size: 1.6em, weight: "bold")[{{ [setting.title, "" if kind == "paper" else ("kind_" ~ kind)|say]|select|join(": ") }}]
{% if kind == "paper" %}

  {{ [setting.date, setting.duration and "duration"|say(duration=setting.duration), paper.points|points]|select|join("  ·  ") }}
{% endif %}
]
