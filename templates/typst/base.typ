{% include "style.typ" %}

#set document(title: {{ [setting.course, setting.title]|select|join(", ")|literal }}, date: none)
#set page(
  paper: {{ ("us-letter" if setting.page == "letter" else "a4")|literal }},
  flipped: {{ landscape|lower|safe }},
  margin: {{ ("(x: 14mm, top: 14mm, bottom: 18mm)" if kind == "marking_key" else "(x: 17mm, top: 16mm, bottom: 20mm)")|safe }},
  footer: context for each in query(<footer>) { (each.value)(counter(page).get().first(), counter(page).final().first()) },
)
// Nothing above names this paper, so Typst can reuse the last paper's layout wherever they agree.
#metadata((page-number, page-count) => [
{% include "footer.typ" %}
]) <footer>
{% if first_page %}
#counter(page).update({{ first_page }})
{% endif %}
{% if first_page in (none, 1) and (paper.code if paper else true) %}
{% include "header.typ" %}
{% endif %}

{% block body %}{% endblock %}
