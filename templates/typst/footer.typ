#set text(size: 0.8em)
#grid(columns: (1fr, auto), column-gutter: 2em,
  [{{ [setting.title, "" if kind == "paper" else ("kind_" ~ kind)|say, paper.name if paper else ""]|select|join(" · ") }}],
  [{% if paper and paper.code %}{{ "paper_code"|say }} #strong[{{ paper.code }}]#h(2em){% endif %}{{ ("page" if first_page else "page_of")|say_around(n="#page-number;", total="#page-count;") }}],
)
