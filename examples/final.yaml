title: Final examination
duration: 150 minutes
instructions: Answer every problem. A calculator and the formula card are allowed.
follow_through: 0.75
formula_card: true
spares: 3
sections:
  - title: Concepts
    introduction: Each takes a minute or two.
    shuffle: true
    problems:
      - {pick: 3, from: [pca/concepts, reduce/concepts, reduce/choose-method, generative/concepts], points: 4}
      - {problem: ica/separable-sources, points: 4}
  - title: Computation
    problems:
      - {problem: pca/sensors-exam, points: 30}
      - {pick: 1, from: [pca/best-angle, pca/power-method], points: 14, once: true}
      - {problem: ica/likelihood-comparison, points: 14}
      - {problem: generative/gaussian, points: 10}
  - title: Judgement
    problems:
      - {problem: pca/buried-error, errors: 0-2, points: 16}
