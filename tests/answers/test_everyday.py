"""Typing that comes from prose and not from mathematics: units, ratios, sizes and thousands."""

# fmt: off
from answers.typing_table import cases, table

COMMA = {"decimal_mark": ","}

test_thousands = table(
    cases("1350", "integer", correct=["1,350", "n = 1,350", "150*9 = 1,350", "1,350 numbers"],
          wrong=["1,351", "-1,350", "1,35", "1.350"], unreadable=["(1,350)", "1,350 + 0"]),
    cases("126000", "integer", correct=["126,000"]),
    cases("2000", "integer", unreadable=["2,000"]),
    cases("2", "integer", unreadable=["2,000"]),
    cases("3000", "integer", unreadable=["1,500 * 2", "2*(1,500)"]),
    cases("1350", "integer", options=COMMA, correct=["1.350"], wrong=["1,350"]),
    cases("2", "integer", options=COMMA, correct=["2,000"], unreadable=["2.000"]),
    cases("1350", unreadable=["1,350"]),
    cases("[12000, 150]", "list", options={"of": "integer"},
          correct=["(12,000, 150)", "12,000; 150"], unreadable=["(12,000,150)"]),
    cases("[1, 350]", "list", options={"of": "integer"}, correct=["(1,350)", "1,350"]),
)

test_units = table(
    cases("1400", "integer", correct=["1400 numbers", "1,400 Pixels", "1400 values per image"],
          wrong=["1401 numbers"], unreadable=["1400 bits", "1400 kB", "1.4 kilobytes", "1400 thousand bytes"]),
    cases("42", unreadable=["42 hours", "t = 42 min", "42 m²", "42 m/s", "40 s + 2 s = 42 s"]),
    cases("42",
          wrong=["42 percent", "42 pi", "42 e"],
          unreadable=["42m", "42 M", "42 k", "42 dozen", "42 hundreds", "42 halves", "42 sin",
                      "1 h 42 min", "42 minutes less", "42 bytes fewer"]),
    cases("2.5", unreadable=["2.5 m", "2,5 m", "5/2 m"]),
    cases("2.5", options={"variables": ["m"]}, unreadable=["2.5 m"]),
    cases("2", "expression", unreadable=["2 m"]),
    cases("45", "angle", unreadable=["45 minutes", "45 s", "45:1"]),
    cases("[3, 4]", "vector", correct=["3 pixels, 4 pixels"], unreadable=["(3, 4) m", "3 cm, 4 m"]),
)

test_ratios = table(
    cases("40", correct=[
        "40:1", "120 : 3", "ratio: 40:1", "the ratio is 40:1", "120:3 = 40", "40×", r"40\times",
        "40 times", "40-fold", "λ1:40",
    ], wrong=["40:2", "120:4 = 40"], unreadable=[
        "1:40", "40:01", "40:1:1", "40: 1", "40x", "40 x", "40*", "40 times smaller", "40:0",
    ]),
    cases("7/3", correct=["7:3", "3.5:1.5"], wrong=["3:7"]),
    cases("7/30", unreadable=["7:30"]),
    cases("x", "expression", options={"variables": ["x", "y"]}, correct=["y: x"],
          unreadable=["y:x", "y : x"]),
)

test_sizes = table(
    cases("[[150, 25], [25, 25]]", "matrix", correct=["150 by 25, 25 by 25"],
          unreadable=["150x25; 25x25", "150 × 25, 25 × 25", "U: 150x25\nS: 25x25"]),
    cases("[[3750], [625]]", "matrix", unreadable=["150x25; 25x25"]),
    cases("[[6, 20], [2, 9]]", "matrix", correct=["[2*3 4*5; 1*2 3*3]", "[2x3 20; 2 9]"]),
    cases("[150, 25]", "vector", correct=["150x25", "(150 × 25)"], wrong=["25x150"]),
    cases("[12000, 150]", "list", correct=[
        "12,000 x 150", "12 000 × 150", "{12000x150}", "columns = 150, rows = 12000",
    ], wrong=["columns = 12000, rows = 150"]),
    cases("[12000, 150]", "list", options=COMMA, correct=["12.000 x 150"]),
    cases("[[9, 25], [250, 9]]", "list", options={"of": "vector"}, correct=["9x25,250x9", "9x25 250x9"]),
    cases("[[12000, 5], [5, 12000]]", "list", options={"of": "vector"}, correct=["12,000x5, 5x12,000"]),
)

test_what_looks_like_arithmetic_and_may_not_be = table(
    cases("sqrt(2)/2", correct=["0·707", "2^(-1/2)", "cos(45°)"],
          unreadable=["2^-1/2", "√1/2", "cos 45", "sin(45)", "7.07 E-1"]),
    cases("1", unreadable=["2^1/2"]),
    cases("exp(-1)/2", correct=["e^-1/2"]),
    cases("144", correct=["12 * (7 + 5)", "16 (4 + 5)"], unreadable=["12 (7 + 5)", "x = 3*4 (12)"]),
    cases("[0.75, 0.25]", "list", unreadable=["0.75 / 0.25", "75%/25%", "0,75,0,25", "- 0.75\n- 0.25"]),
    cases("[[1, 2], [3, 4]]", "matrix", correct=["[1 4 / 2; 3 4]"],
          unreadable=["1 2 / 3 4", "col1 = (1, 2), col2 = (3, 4)", "columns: (1, 3), (2, 4)"]),
)
