title: Midterm examination
duration: 90 minutes
instructions: |
  Answer every problem, and write each final answer in its box. A calculator is allowed.
  A part that is right given your own earlier answers earns its points.
problems:
  - pca/two-by-two
  - pca/block-three-by-three
  - pca/choose-k
  - ica/mixture-density
  - ica/likelihood-comparison
  - pca/buried-error
