"""Text in LaTeX: escaping it, and teaching a plain TeX Live the characters that it lacks."""

import re
import unicodedata
from functools import lru_cache

from examsmith.render.glyphs import beyond_ascii, stand_in

_SPECIAL = {sign: f"\\{sign}" for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "\u00a0": "~",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    # Either would be read as an option of a command just before it.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
}
_TO_ESCAPE = re.compile(f"[{re.escape(''.join(_SPECIAL))}]")
_LIGATURE = re.compile(r"-(?=-)|,(?=,)|!(?=‘)|\?(?=‘)")
_KNOWN = "\x00-\xff–—‘’“”„…•€†‡‰™"
_LATIN = "ĂăĄąĆćČčĎďĐđĘęĚěĞğİıĹĺĽľŁłŃńŇňŊŋŐőŒœŔŕŘřŚśŞşŠšŢţŤťŮůŰűŸŹźŻżŽžȘșȚț"
_UNUSUAL = re.compile(f"[^{_KNOWN}{_LATIN}]|[±×÷·°¬¹²³µ]")

# Fonts that every TeX Live has, with their letters in the order of their slots.
_VIETNAMESE = {
    26: "ỶỷỴỵ",
    128: "ÀÁÃẢẠÂẦẤẪẨẬĂẰẮẴẲẶÈÉẼẺẸÊỀẾỄỂỆÌÍĨỈàáãảạâầấẫẩậăằắẵẳặèéẽẻẹêềếễểệìíĩỉ",
    192: "ỊÒÓÕỎỌÔỒỐỖỔỘƠỜỚỠỞỢÙÚŨỦỤƯỪỨỮỬỰỲÝỸịòóõỏọôồốỗổộơờớỡởợùúũủụưừứữửựỳýỹ",
}
_CYRILLIC = {
    0: "ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁѴѲЅЯюжйёѵѳѕя",
    65: "АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ",
    94: "ЬЪ",
    97: "абцдефгхијклмнопчрстувщшыз",
    125: "№ьъ",
}
_SLOTS = {
    letter: rf"\{font}{{{slot}}}"
    for font, runs in (("vietnamese", _VIETNAMESE), ("cyrillic", _CYRILLIC))
    for first, letters in runs.items()
    for slot, letter in enumerate(letters, first)
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308", "`'^~=u.\"", strict=True))
_ACCENTS |= dict(zip("\u030a\u030b\u030c\u0323\u0327\u0328\u0331", "rHvdckb", strict=True))
_SIGN_NAMES = """
α alpha β beta γ gamma δ delta ε varepsilon ϵ epsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda
μ mu µ mu ν nu ξ xi π pi ρ rho σ sigma ς varsigma τ tau υ upsilon φ varphi ϕ phi χ chi ψ psi
ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi Ω Omega
± pm ∓ mp × times ÷ div · cdot ⋅ cdot ¬ neg ≈ approx ≠ neq ≤ leq ≥ geq ≡ equiv ∼ sim ∝ propto
≪ ll ≫ gg ∈ in ∉ notin ⊂ subset ⊆ subseteq ∪ cup ∩ cap ∅ varnothing ∞ infty ∑ sum ∏ prod
∫ int ∂ partial ∇ nabla → to ← gets ↔ leftrightarrow ⇒ Rightarrow ⇔ Leftrightarrow ↦ mapsto
⊥ perp ⊤ top ‖ Vert ⟨ langle ⟩ rangle ∀ forall ∃ exists ∘ circ ⋯ cdots ✓ checkmark ℓ ell ħ hbar
"""
_SIGNS = {sign: f"\\{name}" for sign, name in re.findall(r"(\S) (\w+)", _SIGN_NAMES)}
_SIGNS |= {"−": "-", "√": r"\sqrt{\vphantom{0}}", "°": r"^\circ", "′": "'", "ο": "o"}
_SIGNS |= {sign: rf"\mathbb{{{name}}}" for sign, name in zip("ℝℕℤℚℂ𝔼", "RNZQCE", strict=True)}
_SIGNS |= {
    greek: rf"\mathrm{{{latin}}}"
    for greek, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)
}


def escape(text: str) -> str:
    r"""
    >>> print(escape("50% of A_1 -- {x}"))
    50\% of A\_1 -\mbox{}- \{x\}
    """
    text = _TO_ESCAPE.sub(lambda sign: _SPECIAL[sign[0]], unicodedata.normalize("NFC", text))
    return _LIGATURE.sub(lambda sign: sign[0] + r"\mbox{}", text)


def unusual_characters(source: str) -> list[str]:
    """Those that need a definition, in text or in a formula."""
    return sorted(filter(_UNUSUAL.match, beyond_ascii(source)))


@lru_cache(4096)
def definition(character: str) -> str | None:
    r"""LaTeX that prints a character under every engine, if there is any.

    >>> print(definition("≤"), definition("ḥ"), definition("₁"), definition("王"))
    \ensuremath{\leq} \composed{\d{h}} \ensuremath{{}_{1}} None
    """
    if character in _SLOTS:
        return rf"\copiedas{{{ord(character):04X}}}{{{_SLOTS[character]}}}"
    if character in _SIGNS:
        return rf"\ensuremath{{{_SIGNS[character]}}}"
    if character == "\u2003":
        return r"\quad"
    if unicodedata.category(character) in ("Cf", "Zs"):
        return " " if character.isspace() else "{}"
    base, *marks = list(unicodedata.normalize("NFD", character))
    if marks and all(mark in _ACCENTS for mark in marks):
        written = base if base.isascii() else definition(base)
        for mark in marks:
            if base.isascii():
                written = rf"\{_ACCENTS[mark]}{{{written}}}"
            else:
                written = written and rf"\accented{{\{_ACCENTS[mark]}}}{{{written}}}"
        return written and rf"\composed{{{written}}}"
    kind, _, code = unicodedata.decomposition(character).partition(" ")
    if kind in ("<super>", "<sub>") and " " not in code:
        plain = _SIGNS.get(chr(int(code, 16)), chr(int(code, 16)))
        if plain.isascii():
            return rf"\ensuremath{{{{}}{'^' if kind == '<super>' else '_'}{{{plain}}}}}"
    return None


def declaration(character: str) -> str:
    printed = definition(character) or rf"\mbox{{{stand_in(character)}}}"
    return rf"\newunicodechar{{{character}}}{{{printed}}}"
