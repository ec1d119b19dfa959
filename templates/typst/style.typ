{# Type, and the functions that written prose and the other templates call. #}
#let grey = luma(85)
#let hairline = 0.4pt + black
// Each rule here is looked through for every glyph, so they are kept few.
#set text(
  {# Only Libertinus has the signs of plain-text answers, such as ≈ and √. #}
  font: {{ ("Libertinus Serif" if kind == "marking_key" else "New Computer Modern")|literal }},
  size: {{ 8.5 if kind == "marking_key" else 17 if setting.large_print else 11 if kind == "paper" else 9.5 }}pt,
  lang: {{ (setting.language[:2] if setting.language[:2].isalpha() else "en")|lower|literal }},
  top-edge: 0.7em,
)
#set par(leading: 0.55em, spacing: 0.85em)
#set math.mat(column-gap: 0.8em, row-gap: 0.3em)
#show math.equation: set text(weight: 400)
// A function that names a module takes all of it into the key of Typst's cache.
#let (_display, _equation, _mat, _vec, _joiner) = (math.display, math.equation, math.mat, math.vec, sym.wj)
#let (_least, _most) = (calc.min, calc.max)

#let small = text.with(size: 0.85em, fill: grey)
#let minor = text.with(size: 0.9em)
// A matrix or a fraction pushes the lines around it apart.
#let tall = text.with(top-edge: "bounds", bottom-edge: "bounds")
#let full-size(body) = { show _equation.where(block: false): it => tall(_display(it)); body }
#let fit(body) = box(layout(room => {
  let share = room.width / _most(measure(body).width, 1pt)
  if share < 1 { scale(share * 99%, reflow: true, box(width: room.width / share + 1pt, body)) } else { body }
}))
#let working(body) = block(inset: (left: 1.5em), above: 0.7em, below: 0.8em, breakable: false, tall(body))
// Boxes in one line, since a stack or a grid wraps each side in more layers.
#let beside(reason, body, sticky: false) = block(
  spacing: 0.8em, sticky: sticky, breakable: false,
  box(width: 37%, inset: (right: 5.4%), baseline: horizon, minor(reason)) + box(width: 63%, baseline: horizon, tall(body)),
)
#let centred(body) = block(width: 100%, spacing: 0.9em, align(center, body))
#let boxed(body) = box(stroke: 0.5pt, inset: 0.25em, $body$)
#let cells(columns, rules, ..cells) = _vec(delim: none, box(stroke: rules, grid(columns: columns, ..cells)))
#let data(aligns, ..cells) = table(
  columns: aligns.len(), align: aligns.map(side => side + horizon), inset: (x: 0.65em, y: 0.45em),
  stroke: (_, y) => (top: if y == 0 { 0.8pt } else if y == 1 { hairline }),
  ..cells, table.hline(stroke: 0.8pt),
)
{% if setting.large_print %}
#let short-data = data
{% else %}
// Cells that stay on one line are set as a matrix, in a third of the time that a table takes.
#let short-data(aligns, ..cells) = {
  let point = $&$.body
  let aligned((cell, side)) = {
    if side == left { point }
    if cell.func() == _equation { cell.body } else { box(cell) }
    if side == right { point }
  }
  block(breakable: false, stroke: (y: 0.8pt), inset: (x: 0.6em, y: 0.35em), tall(_equation(_display(_mat(
    delim: none, column-gap: 1.3em, row-gap: 0.5em, augment: if cells.pos().len() > aligns.len() { (hline: 1, stroke: hairline) },
    ..cells.pos().chunks(aligns.len()).map(row => row.zip(aligns).map(aligned)),
  )))))
}
{% endif %}
#let plot(svg, alt, width) = box(image(
  bytes(svg), format: "svg", alt: alt, width: _least(width * {{ 1.5 if setting.large_print else 0.8 if kind == "key" else 1 }}, 165mm),
))
#let picture(svg, alt, height) = box(layout(room => {
  let at(..size) = image(bytes(svg), format: "svg", alt: alt, ..size)
  let own = measure(at())
  let tallest = _least(75mm, own.height, room.width * (own.height / own.width))
  at(height: if height == auto { tallest } else { height })
}))

#let headline(level, body) = {
  show heading: set text(size: {{ 17 if setting.large_print and kind != "marking_key" else 11 }}pt * if level == 1 { 1.25 } else { 1 })
  heading(level: level, body)
}
#let title-line(title, note) = block(
  sticky: true, breakable: false, above: 1.5em, below: 0.85em, stroke: (bottom: 0.6pt), inset: (bottom: 0.45em),
  grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, headline(2, title), note),
)
#let asking(label, points, body) = block(sticky: true, width: 100%, {
  if label != "" { h(-2em) + box(width: 2em, text(weight: "bold", "(" + label + ")")) }
  body
  if points != "" { " " + box() + h(1fr) + _joiner + box(small("[" + points + "]")) }
  parbreak() // As a paragraph, it is set once for any height on the page.
})
#let numbered(number, lines, body) = block(
  width: 100%, breakable: lines > 4, spacing: 0pt, above: if number == 1 { 1em } else { 0pt },
  inset: (left: 2.2em, y: 0.7em), stroke: (y: 0.3pt + gray, left: 1.5pt + gray),
  place(dx: -1.5em, strong[#number]) + body,
)
#let answer-box(width, height, grids, rows, columns) = stack(dir: ltr, spacing: 2mm, ..(
  rect(stroke: 0.8pt, inset: 0pt, grid(
    columns: (width,) * columns, rows: (height,) * rows,
    stroke: (x, y) => (left: if x > 0 { 0.3pt + gray }, top: if y > 0 { 0.3pt + gray }),
  )),
) * grids)
#let answer-room(height, note, ..size) = block(
  width: 100%, height: height + 0.9em, above: 0.5em, breakable: false,
  place(bottom + right, stack(spacing: 0.35em, answer-box(..size), text(size: 0.72em, fill: grey, note))),
)
#let lead(words) = text(style: "italic", words + " ")
#let result(name, answer, remarks, beside: false) = {
  let framed = (stroke: 0.7pt, inset: (x: 0.5em, y: 0.45em))
  answer = text(weight: "bold", name + ": ") + answer
  if beside {
    let column = box.with(baseline: horizon)
    block(above: 0.8em, breakable: false, column(..framed, answer) + h(1em) + column(width: 1fr, minor(remarks)))
  } else {
    block(..framed, spacing: 0.6em, breakable: false, answer)
    block(above: 0.6em, minor(remarks))
  }
}
#let remark(body) = block(width: 100%, fill: luma(242), inset: 0.65em, breakable: false, body)
