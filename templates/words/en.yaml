# The fixed words of papers and keys. Keep each {placeholder}. KEY_one serves when {n} is 1.

# Headings
kind_key: Worked key
kind_marking_key: Marking key
kind_ledger: Common mistakes
kind_formula_card: Formula card
name: Name
student_id: Student ID
paper_code: Paper
duration: "Time allowed: {duration}"
page: Page {n}
page_of: Page {n} of {total}
end_of_paper: End of paper
rounding: >-
  Keep at least four significant figures in your working, and give answers to {precision}
  unless a part says otherwise. Exact forms, such as fractions and roots, are welcome.

# Problems
problem: Problem {n}
problem_column: Problem
points: "{n} points"
points_one: "{n} point"
points_column: Points
score: Score
total: Total
figure: Figure
hint: Hint
reason: Reason
give_reasons: Write the reason for each line.
answer: Answer

# Keys
check: Check
if_you_see: If you see
takeaway: Takeaway
marking_help: Under each answer are likely wrong ones. Their letters are explained above the table.
tempts: Why it tempts
wrong: Wrong
right: Right

# What a part wants, by its kind
precision_decimals: "{n} decimals"
precision_decimals_one: "{n} decimal"
precision_significant: "{n} significant figures"
precision_significant_one: "{n} significant figure"
precision_whole: the nearest whole number
precision_exact: exact
precision_either: exact or to {precision}
note_number: "{precision}"
note_integer: a whole number
note_angle: in degrees, {precision}
note_vector: "{precision}"
note_matrix: "{precision}"
note_list: in order, {precision}
note_set: in any order, {precision}
note_direction: a unit vector of either sign, {precision}
note_any_multiple: a vector of any length, {precision}
note_eigenspace: any one such unit vector, {precision}
note_unmixing: rows in any order and at any scale, {precision}
note_interval: an interval, {precision}
note_free_ends: open or closed
note_expression: exact, not a rounded decimal
note_formula: an exact formula in {variables}
note_boolean: true or false
note_choice: one letter
note_selection: every letter that applies
note_ordering: the letters in order
note_steps: the line numbers, or "none"
note_words: words, separated by commas
note_in_order: in order
note_any_order: in any order

# The paper in a browser
typing_help: Type answers as 0.75, 3/4, sqrt(2)/2, (1, 2) or [[1, 2], [3, 4]].
typing_help_comma: Type answers as 0,75 or 3/4, sqrt(2)/2, (1; 2) or [[1; 2]; [3; 4]].
save_answers: Save my answers
save_help: This saves a small file on your device. Hand that file in.
saved: "Saved as {file}, with {n} of {total} parts answered."
needs_script: Turn on JavaScript to save your answers.
