import pytest

from examsmith.lms.attempts import read_times


def read(*texts):
    times, remarks = read_times(texts)
    return [time and f"{time:%m-%d %H:%M}" for time in times], remarks


@pytest.mark.parametrize(
    "text",
    [
        "2 March 2026  1:05 PM",
        "Monday, 2 March 2026, 1:05 PM",
        "2026-03-02 13:05:00 UTC",
        "2026-03-02 08:05:00 -0500",
        "2026/03/02 9:05:00 PM GMT+8",
        "2026/03/02 1:05:00\u202fPM EST",
        "3/2/2026 13:05:00",
        "02.03.2026 13:05",
        "46083.5452",
    ],
)
def test_times_as_systems_write_them(text):
    assert read(text) == (["03-02 13:05"], [])


def test_one_date_settles_the_order_for_the_file():
    assert read("2/3/26 9:00", "13/3/26 9:00", "2026-03-04 09:00") == (
        ["03-02 09:00", "03-13 09:00", "03-04 09:00"],
        [],
    )
    assert read("2/3/26 9:00", "2/13/26 9:00") == (["02-03 09:00", "02-13 09:00"], [])


def test_otherwise_the_dates_lie_close_together():
    assert read("2/3/26 9:00", "4/3/26 9:00") == (["03-02 09:00", "03-04 09:00"], [])


def test_a_guess_that_changes_the_sequence_is_stated():
    _, (remark,) = read("2/3/26 9:00", "3/2/26 9:00")
    assert "can be read two ways" in remark


@pytest.mark.parametrize(
    "texts", [["2. März 2026 09:10"], ["13/3/26", "3/13/26"], ["9" * 30], ["1:00 +9999"], ["45"]]
)
def test_unreadable_times_are_stated(texts):
    times, (remark,) = read(*texts)
    assert not any(times)
    assert "could not be read" in remark
