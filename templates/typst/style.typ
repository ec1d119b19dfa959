{# Type, and the functions that written prose and the other templates call. #}
#let grey = luma(85)
#let hairline = 0.4pt + black
#set text(
  font: "New Computer Modern",
  size: {{ 9 if kind == "marking_key" else 17 if setting.large_print else 11 if kind == "paper" else 10 }}pt,
  lang: {{ (setting.language[:2] if setting.language[:2].isalpha() else "en")|lower|literal }},
  top-edge: 0.7em,
)
#set par(leading: 0.6em, spacing: 0.85em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#set math.mat(column-gap: 0.8em, row-gap: 0.3em)
#show math.equation: set text(weight: 400)
#show math.equation.where(block: true): set block(spacing: 0.95em)
#show link: underline
#show heading: set text(size: {{ 17 if setting.large_print and kind != "marking_key" else 11 }}pt)

#let small(body) = text(size: 0.85em, fill: grey, body)
// A matrix or a fraction pushes the lines around it apart.
#let tall = text.with(top-edge: "bounds", bottom-edge: "bounds")
#let full-size(body) = { show math.equation.where(block: false): it => tall(math.display(it)); body }
#let fit(body) = box(layout(room => {
  let share = room.width / calc.max(measure(body).width, 1pt)
  if share < 1 { scale(share * 99%, reflow: true, box(width: room.width / share + 1pt, body)) } else { body }
}))
#let working(body) = block(inset: (left: 1.5em), above: 0.7em, below: 0.8em, breakable: false, tall(body))
#let centred(body) = block(width: 100%, above: 1.1em, below: 1.1em, align(center, body))
#let boxed(body) = box(stroke: 0.5pt, inset: 0.25em, $body$)
#let cells(columns, rules, ..cells) = math.vec(delim: none, box(stroke: rules, grid(columns: columns, ..cells)))
#let data(aligns, ..cells) = table(
  columns: aligns.len(), align: aligns.map(side => side + horizon), inset: (x: 0.65em, y: 0.45em),
  stroke: (_, y) => (top: if y == 0 { 0.8pt } else if y == 1 { hairline }),
  ..cells, table.hline(stroke: 0.8pt),
)
#let plot(svg, alt, width) = box(image(
  bytes(svg), format: "svg", alt: alt, width: calc.min(width * {{ 1.5 if setting.large_print else 1 }}, 165mm),
))
#let picture(svg, alt, height) = box(layout(room => {
  let at(..size) = image(bytes(svg), format: "svg", alt: alt, ..size)
  let own = measure(at())
  let tallest = calc.min(75mm, own.height, room.width * (own.height / own.width))
  at(height: if height == auto { tallest } else { height })
}))

#let title-line(title, note) = block(
  sticky: true, above: 1.7em, below: 0.85em, stroke: (bottom: 0.6pt), inset: (bottom: 0.45em),
  grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, heading(level: 2, title), note),
)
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
  width: 100%, height: height + 1.2em, above: 0.6em, breakable: false,
  place(bottom + right, stack(spacing: 0.4em, answer-box(..size), text(size: 0.75em, fill: grey, note))),
)
#let remark(body) = block(width: 100%, fill: luma(242), inset: 0.65em, breakable: false, body)
