"""The instructor's report: the scores, how each part worked, and the commonest mistakes."""

import statistics
from collections import Counter
from collections.abc import Sequence

from examsmith.exams.grading.analysis import PartFigures, percentages
from examsmith.exams.grading.decisions import Amendment
from examsmith.exams.grading.marks import Result
from examsmith.exams.grading.pages import Pages
from examsmith.exams.grading.scripts import Remark
from examsmith.render.documents import Setting

REPORT = "report.html"
MOST_MISTAKES = 15
_BANDS = 10


def report_page(
    results: Sequence[Result],
    parts: Sequence[PartFigures],
    remarks: Sequence[Remark],
    amendments: Sequence[Amendment],
    setting: Setting,
) -> str:
    """It names no student, and needs no other file."""
    scores = percentages(results)
    bands = Counter(min(int(round(score, 6) * _BANDS / 100), _BANDS - 1) for score in scores)
    mistakes = ((mistake, part) for part in parts for mistake in part.mistakes)
    return Pages(setting).fill(
        "report",
        kind="report",
        graded=len(results),
        settled=sum(not result.to_review for result in results),
        missing=sum(remark.kind == "missing" for remark in remarks),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        deviation=statistics.pstdev(scores) if scores else None,
        bands=[(band * 100 // _BANDS, bands[band]) for band in range(_BANDS)],
        tallest=max(bands.values(), default=1),
        parts=parts,
        mistakes=sorted(mistakes, key=lambda pair: -pair[0].count)[:MOST_MISTAKES],
        amendments=[amendment.summary for amendment in amendments],
    )
