title: Quiz 3
duration: 15 minutes
versions: 4        # neighbours get different papers, and there are only four keys to mark from
spares: 2
shuffle: true
problems:
  - {problem: pca/covariance-eigen, form: multiple-choice, parts: [eigenvalues, u1, pve1]}
  - pca/concepts
  - {pick: 1, from: [pca/rescaled-variance, ica/scalar-density], points: 2}
