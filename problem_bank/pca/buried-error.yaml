title: Find the errors in a PCA
level: exam
tags: [covariance, eigenvalues, scores, pve, find-the-error]

find_errors_in: pca/two-by-two
errors: 2
parts: [mean, covariance, eigenvalues, u1, score1, pve1]

takeaway: Test each line against the lines above it. A wrong number is not always a wrong step.
