import pytest

from support import run, write


@pytest.mark.parametrize(("source", "is_gaussian"), [("gaussian", True), ("laplace", False)])
def test_the_formula_card_is_for_the_exams_own_variants(tmp_path, source, is_gaussian):
    problem = f"{{problem: ica/likelihood-comparison, given: {{source: {source}}}}}"
    exam = write(tmp_path / "exam.yaml", f"title: Quiz\nformula_card: true\nproblems: [{problem}]")
    assert run("build", exam, "--out", tmp_path / "out", "--format", "md").exit_code == 0
    card = (tmp_path / "out/staff/formula-card.md").read_text("utf-8")
    assert (r"\log 2\pi" in card, "s_{j}(t)^2" in card) == (is_gaussian, is_gaussian), card
