title: Homework 4
instructions: |
  The help fades as you go. Type your answers into the boxes, save them, and hand in the saved file.
sections:
  - title: Study an example
    problems:
      - {problem: pca/covariance-eigen, form: worked}
  - title: Finish what is started
    problems:
      - {problem: pca/two-by-two, form: faded}
      - {problem: ica/mixture-density, form: find-the-error, errors: 1}
  - title: On your own
    problems:
      - {problem: pca/score-reconstruct, hints: 1}
      - ica/mix-unmix
