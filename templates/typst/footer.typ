#set text(size: 0.8em)
{# In boxes, what every page repeats is set once. #}
#box[{{ [setting.title, "" if kind == "paper" else ("kind_" ~ kind)|say, paper.name if paper else ""]|select|join(" · ") }}]#h(1fr){% if paper and paper.code %}#box[{{ "paper_code"|say }} #text(weight: "bold")[{{ paper.code }}]]#h(2em){% endif %}{{ ("page" if first_page else "page_of")|say_around(n="#str(page-number);", total="#str(page-count);") }}
