"""Tables of typing: for one key, the texts that should get each verdict."""

import pytest

from examsmith.answers.check import check


def cases(key, kind="number", *, options=None, **texts_by_status):
    return [
        pytest.param(text, key, kind, options or {}, status, id=f"{kind}:{key}:{text[:50]!a}")
        for status, texts in texts_by_status.items()
        for text in texts
    ]


def table(*groups):
    """A test of every case in the groups."""

    @pytest.mark.parametrize(
        ("text", "key", "kind", "options", "status"), [case for group in groups for case in group]
    )
    def test(text, key, kind, options, status):
        verdict = check(text, key=key, kind=kind, **options)
        assert verdict.status == status, verdict

    return test
