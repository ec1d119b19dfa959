# Mistakes in finding and choosing principal components.

total-for-mean:
  title: Total in place of the mean
  why: These are the totals. Divide them by the number of observations.
  tempts: Adding up is the long part, so it feels like the end.

skip-centering:
  title: Data not centred
  why: The products were formed from the raw data. Subtract the mean first, or the result measures distance from the origin, not spread.
  tempts: The formula $X^\top X$ looks complete, and nothing in it says that $X$ is centred.

divisor-n-minus-1:
  title: Divided by n − 1
  why: The sums were divided by $n - 1$. This course divides by $n$.
  tempts: Statistics courses and most software divide by $n - 1$.

divisor-n:
  title: Divided by n
  why: The sums were divided by $n$. This course divides by $n - 1$.
  tempts: An ordinary average divides by $n$.

no-divisor:
  title: Sum of squares for a variance
  why: A sum of squares was taken for a variance. A variance is an average, so the two differ by the divisor.
  tempts: The directions come out the same either way, so nothing looks wrong.

diagonal-as-eigenvalues:
  title: Diagonal read as eigenvalues
  why: The diagonal holds the features' own variances. They are the eigenvalues only when every covariance is zero.
  tempts: It works for a diagonal matrix, and the total is right.

unsorted-eigenvalues:
  title: Eigenvalues out of order
  why: The eigenvalues are not in order. Component 1 goes with the largest, wherever it was found.
  tempts: It is natural to list them in the order in which they turn up.

wrong-eigenvector:
  title: Eigenvector of the wrong eigenvalue
  why: This direction belongs to a different eigenvalue. The first component goes with the largest.
  tempts: Both directions solve the eigenvector equation, so the check passes.

eigenvector-sign-slip:
  title: Sign slip in the eigenvector
  why: One entry has the wrong sign, which mirrors the direction. Moving a term of $(\Sigma - \lambda I) v = 0$ across the equals sign changes its sign.
  tempts: The row shows the variance minus $\lambda$, and it is easy to copy that straight into the vector.

swapped-entries:
  title: Entries swapped
  why: The two entries have changed places. If $a v_1 = b v_2$, then $v$ is along $(b, a)$.
  tempts: Each coefficient stands next to the entry that it does not end up in.

unnormalized-eigenvector:
  title: Direction not scaled to length 1
  why: The direction was not divided by its length. A component has length 1, or everything projected onto it is stretched.
  tempts: Any multiple is an eigenvector, and whole numbers look finished.

largest-diagonal-wins:
  title: Largest variance taken as the first component
  why: This is the feature with the largest variance of its own. Correlated features can spread further together, so compare eigenvalues, not the diagonal.
  tempts: PCA seeks the largest variance, and the diagonal lists variances.

score-uncentered:
  title: Raw point projected
  why: The point was projected without subtracting the mean. Scores are measured from the centre of the training data.
  tempts: The raw numbers are the ones in the question.

pve-is-eigenvalue:
  title: Eigenvalue given as a share
  why: An eigenvalue is an amount of variance. Divide it by the total of all the eigenvalues to get a share.
  tempts: An eigenvalue is also called the variance explained.

pve-wrong-denominator:
  title: Share of the wrong total
  why: The denominator leaves out part of the variance. Divide by the sum of all the eigenvalues.
  tempts: The numbers from the last step are the nearest to hand.

pve-of-other-component:
  title: Share of the wrong component
  why: This is the share of the second component. The first goes with the larger eigenvalue.
  tempts: The denominator is right, and the result is a plausible share.

percent-not-proportion:
  title: Percentage for a proportion
  why: This is on a scale of 0 to 100. A proportion lies between 0 and 1; otherwise write the percent sign.
  tempts: Shares of variance are usually quoted as percentages.

single-not-cumulative:
  title: Single shares for the running total
  why: These are single components' shares. The cumulative PVE adds each share to all those before it.
  tempts: Both rows of the table are called variance explained.

strict-threshold:
  title: Target met exactly, but rejected
  why: 'One component too many: a target that is met exactly is met.'
  tempts: Reaching a target sounds like passing it.
  wrong: Two components keep exactly 0.8, so a target of 0.8 takes 3.
  right: Exactly 0.8 is at least 0.8, so it takes 2.

stop-below-target:
  title: Stopped short of the target
  why: 'One component too few: the running total is still below the target there.'
  tempts: The last total under the target can look like the closest.
  wrong: The running totals are 0.6, 0.78 and 0.9, so a target of 0.8 takes 2 components.
  right: 0.78 is still below 0.8, so it takes 3.

kept-for-discarded:
  title: Variance kept, not discarded
  why: This is the variance of the components that are kept. What is discarded is the rest.
  tempts: The kept components were the subject of the step before.

share-for-amount:
  title: Share in place of an amount
  why: This is the proportion that is discarded. The amount is the sum of the dropped eigenvalues themselves.
  tempts: Every step before this one was in proportions.

transposed-matrix:
  title: Rows and columns exchanged
  why: The matrix was used with its rows and columns exchanged.
  tempts: For a symmetric matrix it makes no difference, so the habit survives.
