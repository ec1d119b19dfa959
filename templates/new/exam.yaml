title: @TITLE@
duration: 60 minutes
instructions: Answer every problem, and write each final answer in its box.
problems:                   # "examsmith list" shows the ids
  - pca/two-by-two
  - {problem: pca/choose-k, points: 10}
  - {pick: 1, from: [ica/mixture-density, ica/likelihood-comparison]}
