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
marking_help: Under each answer are likely wrong ones. Their marks are explained above the table.
slip_mark: E{n}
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
note_unmixing: rows in any order and at any scale, {precision}
note_interval: an interval, {precision}
note_free_ends: open or closed
note_expression: exact, not a rounded decimal
note_formula: an exact formula in {variables}
note_any_formula: an exact formula
note_boolean: true or false
note_choice: one letter
note_selection: every letter that applies
note_ordering: the letters in order
note_steps: the line numbers, or "none"
note_words: words, separated by commas
note_integer_many: whole numbers
note_direction_many: unit vectors of either sign, {precision}
note_any_multiple_many: vectors of any length, {precision}
note_interval_many: intervals, {precision}
note_formula_many: exact formulas in {variables}
note_any_formula_many: exact formulas
note_choice_many: one letter each
note_in_order: in order
note_any_order: in any order

# The paper in a browser
typing_help: Type answers as 0.75, 3/4, sqrt(2)/2, (1, 2) or [[1, 2], [3, 4]].
typing_help_comma: Type answers as 0,75 or 3/4, sqrt(2)/2, (1; 2) or [[1; 2]; [3; 4]].
save_answers: Save my answers
save_help: This saves a small file on your device. Hand that file in.
saved: "Saved as {file}, with {n} of {total} parts answered."
needs_script: Turn on JavaScript to save your answers.

# Words in solutions and hints.
"true": "True"
"false": "False"
none: none
so: "Answer:"
hint_plan: Write down what is given and what is asked, and recall the definition that joins them.
hint_formula: No formula is needed here. Go back to the definition of each term in the question.
hint_numbers: Try each possible answer on a small example of your own, and look for one that breaks it.

# Find-the-error problems.
attempt_opening: Someone has worked the problem as follows.
wrong_steps_title: Wrong lines
errors_1: Exactly one of the numbered lines is wrong.
errors_2: Exactly two of the numbered lines are wrong.
errors_unknown: Up to two of the numbered lines are wrong, and perhaps none is.
wrong_steps_ask: Which? A line is wrong only if it does not follow from the lines above it. Then give the correct values in the parts below.
wrong_steps_hint_1: Take the lines in order, and redo each one from the printed lines above it.
wrong_steps_hint_2: For each line, write the general formula yourself and compare it with what was done.
wrong_steps_hint_3: Once a line is wrong, carry on with its wrong value. Only a new slip makes a later line wrong.
line_wrong: "**Line {line} is wrong.**"
lines_carried: "Sound, and only carrying a wrong value forward: {lines}."
line_stands: Line {line} is right as printed.
no_line_wrong: Every line follows from the lines above it.
blame_carried_title: Sound line blamed
blame_carried_why: This includes a line that only carries an earlier error forward. Its result is wrong, but it follows from the lines above it.
blame_carried_tempts: Its number differs from the right answer.
blame_carried_wrong: The result is wrong, so this line is wrong.
blame_carried_right: The line follows from those above it, so the error is earlier.

# Questions in an LMS.
lms_variant: Variant
lms_typing: >-
  Type one number in each box, as a decimal with a point: not a fraction or a formula, and with no
  comma. Round only what you type.
lms_round: Round to {to}.
lms_whole: Answer in whole numbers.
lms_degrees: Use degrees, and leave out the degree sign.
lms_pin_sign: Take length 1, and the sign that makes the first nonzero entry positive. Keep to it in later parts.
lms_pin_scale: Scale the vector so that its first nonzero entry is 1.
lms_pin_zeros: If more than one direction would do, give the one whose entries {places} are 0.
lms_pin_zeros_one: If more than one direction would do, give the one whose entry {places} is 0.
lms_pin_rows: >-
  Scale each row so that its first nonzero entry is 1. Then put the rows in decreasing order of
  their first entries; where those tie, of their second entries, and so on.
lms_pin_angle: Give an angle between −{period} and {period}.
lms_pin_turn: Take each angle to be at least 0 and less than {period}.
lms_pin_order: List them in increasing order.
lms_pin_order_by_entries: List them in increasing order of their first entries; where those tie, of their second entries, and so on.
lms_pin_earlier_sign: Where a direction could have either sign, use the one whose first nonzero entry is positive.
lms_pin_printed_sign: Use each direction with the sign that it has above.
lms_spare_boxes: Fill the boxes from the first, and type {spare} in each one that is left over.
lms_one_box: Type them between commas, without brackets, or type "{none}".
lms_one_box_words: Type the words with commas between them, and nothing else.
lms_interval: For an end at infinity, type inf or -inf; such an end is not included.
lms_from: From
lms_to: to
lms_lower_end: Lower end
lms_upper_end: Upper end
lms_included: included
lms_excluded: not included
lms_at_point: Do not type the formula, but its value at {point}.
lms_tick: Tick all that apply; if there are none, tick the last box.
lms_none: None of these
lms_line: Line {n}
lms_which_lines: Which? A line is wrong only if it does not follow from the lines above it.
lms_menus: Choose the letters in order.
lms_reasons: Choose the reasons for this working.
lms_or: "Or:"
lms_as_asked: In the form asked for here
lms_only_marked: Only {parts} are marked. Work out the other parts on paper, without rounding.
lms_only_marked_one: Only {parts} is marked. Work out the parts before it on paper, without rounding.
lms_only_entry: Type only entry {entry}.
lms_only_cell: Type only the entry in row {row}, column {column}.
lms_only_lower: Type only the lower end.
lms_only_upper: Type only the upper end.
lms_only_entry_of_item: Type only entry {entry} of item {item} of your answer.
lms_only_cell_of_item: Type only the entry in row {row}, column {column} of matrix {item}.
lms_only_lower_of_item: Type only the lower end of interval {item}.
lms_only_upper_of_item: Type only the upper end of interval {item}.
lms_times: Then multiply it by {power}, and type the result.
