# fmt: off
from answers.typing_table import cases, table

CANDIDATES = {"options": [("1", "$W_1$"), ("2", "$W_2$"), ("tie", "Neither, they tie")]}
STAGES = {"options": ["Flatten", "Centre, then scale", "A projection", "Classify"]}

test_booleans = table(
    cases("true", "boolean", correct=["Doğru", "DOĞRU", "evet", "Y", "'TRUE", r"\text{True}", "np.True_"],
          wrong=["YANLIŞ", "Hayır", "HAYIR", "n"], unreadable=["1", "T/F", "yes and no", "true?", "untrue"]),
    cases("true", "boolean", options={"decimal_mark": ","}, unreadable=["Y"]),
)

test_choices = table(
    cases("B", "choice", correct=["option b", "Answer: B", "[B]", "Ｂ", "$B$", "The answer is (b)."],
          unreadable=["2", "not B", "B?", "B/C", "B, C", "none", "Bb", "B) something else"]),
    cases("B", "choice", options=CANDIDATES, correct=["2", "W_2", "W₂", "B) 2", "b. $W_2$"],
          wrong=["1", "Tie", "neither, they tie"], unreadable=["D", "3", "B) 1", "12", "2.5", "-2"]),
    cases("C", "choice", options=STAGES, correct=["a projection", "C. A projection"], wrong=["A"]),
    cases("B", "choice", options={"options": ["(1, 2)", "(1, -2)", "0.5", "1/2 or less"]},
          correct=["(1, −2)"], wrong=["(1, 2)", "0.5", "1/2 or less"]),
    cases("A", "choice", options={"options": ["$x$", "$X$"]}, wrong=["B"], unreadable=["x"]),
)

test_selections = table(
    cases("B, D", "selection", options=STAGES, correct=[
        "D, B", "bd", "B and D", "B;D;", "(b) (d)", "{B, D}", "Centre, then scale, Classify",
        "Classify;Centre, then scale;", "B) Centre, then scale, D) Classify",
    ], wrong=["B", "B, C, D", "none"], unreadable=["B or D", "B, E", "B-D", "Centre", "not B, D"]),
    cases("none", "selection", options=STAGES, correct=["None of these", "hiçbiri", "{}"], wrong=["A"]),
    cases("1, 3", "selection", correct=["3 and 1", "A, C"], wrong=["13", "1"]),
    cases("C", "selection", options={"options": ["x", "y", "None"]}, correct=["none"]),
)

test_orderings = table(
    cases("C, A, D, B", "ordering", options=STAGES, correct=[
        "CADB", "c a d b", "C → A → D → B", "C->A->D->B", "C-A-D-B", "C then A then D then B",
        "A projection, Flatten, Classify, Centre, then scale", "1. C 2. A 3. D 4. B",
    ], wrong=["A, B, C, D", "C, A, D"], unreadable=["C, A, A, B", "C, A, D, E", "B < D < A < C", "none"]),
    cases("3, 1, 2", "ordering", correct=["3 1 2", "312", "3-1-2", "3,1,2"], wrong=["1, 2, 3"]),
)

test_steps = table(
    cases("2, 4", "steps", correct=[
        "Lines 4 and 2", "2 4", "2;4", "{2, 4}", "(2), (4)", "#2, #4", "2nd and 4th", "step2, step4",
        "The errors are in steps 2 and 4.", "Steps 2 and 4 are wrong", "2. ve 4. adım", "2\n4",
    ], wrong=["2 to 4", "none", "no errors"],
       unreadable=["2-4", "2.4", "2/4", "not 2, 4", "all but 2 and 4", "2 and 4 are right", "0", "-2, 4"]),
    cases("none", "steps", correct=["No errors.", "no mistakes", "There are none", "yok"], wrong=["1"]),
)

test_words = table(
    cases("is, shining, <eos>", "words", correct=[
        "is shining <eos>", "Is, Shining, <EOS>", "['is', 'shining', '<eos>']", "is; shining; EOS.",
        "“is”, “shining”, “[EOS]”", "is shining<eos>", "is → shining → ⟨eos⟩", "targets: is, shining, <eos>",
    ], wrong=["shining, is, <eos>", "is, shining", "is, shine, <eos>", "sun, is, shining, <eos>"],
       unreadable=["?", ", ,"]),
)
