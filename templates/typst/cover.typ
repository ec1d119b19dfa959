{# Under the header of a student's paper: who sits it, the instructions, and a table for marks. #}
#let field(label, value) = grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: bottom, inset: (bottom: 0.3em),
  label, grid.cell(stroke: (bottom: hairline), value),
)
#block(above: 1.6em, below: 1.3em, grid(
  columns: {% if setting.large_print %}1fr{% else %}(3fr, 2fr, auto){% endif %}, gutter: 1.2em, align: bottom,
  field[{{ "name"|say }}][{{ paper.name }}],
  field[{{ "student_id"|say }}][{{ paper.student_id }}],
  pad(bottom: 0.3em, box(stroke: 0.8pt, inset: (x: 0.6em), outset: (y: 0.5em))[{{ "paper_code"|say }} #strong[{{ paper.code }}]]),
))

{{ setting.instructions|prose }}

{{ rounding_rule() }}
{% if 1 < paper.problems|length <= 12 and paper.points %}

#centred(fit(table(
  columns: (auto,) + (2.9em,) * {{ paper.problems|length }} + (auto,), stroke: hairline, inset: 0.5em,
  align: (x, _) => horizon + if x == 0 { left } else { center },
  [{{ "problem_column"|say }}], {% for number, _ in paper.problems %}[{{ number }}], {% endfor %}[{{ "total"|say }}],
  [{{ "points_column"|say }}], {% for _, problem in paper.problems %}[{{ problem.points|number }}], {% endfor %}[{{ paper.points|number }}],
  pad(y: 0.3em)[{{ "score"|say }}],
)))
{% endif %}
