# Mistakes with densities and likelihoods of mixed signals.

mix-instead-of-unmix:
  title: Mixed again instead of unmixing
  why: The recording was multiplied by the mixing matrix. Going back to the sources needs its inverse.
  tempts: The mixing matrix is the one that is given.

skip-unmixing:
  title: Recording used as the sources
  why: The recording was treated as the sources. The source density describes $s = Wx$, so unmix first.
  tempts: Both are pairs of numbers, and the density formula accepts either.

inverted-determinant:
  title: Determinant upside down
  why: The factor is upside down. Mixing spreads probability over $|\det A|$ times the area, so the density takes $|\det W| = 1/|\det A|$.
  tempts: Either matrix has a determinant, and one of them is already at hand.

signed-determinant:
  title: Sign of the determinant kept
  why: The determinant's sign was kept. A flip changes no area, and a density is never negative, so take the absolute value.
  tempts: In most examples the determinant happens to be positive.

scalar-determinant:
  title: Determinant of a multiple of I
  why: Multiplying a matrix by $c$ multiplies its determinant by $c$ once for each row, so $\det(cI)$ is not $c$.
  tempts: For a single number, scaling by $c$ does scale by $c$.

ignore-support:
  title: Impossible sources not noticed
  why: The unmixed values were not checked against the range of the sources. Outside it the density is zero.
  tempts: The formula returns a number whether or not the point is possible.

drop-normalizer:
  title: Density's constant left out
  why: The constant in front of the density is missing. It is what makes the total probability 1.
  tempts: Constants can be dropped when only comparing, so they get dropped everywhere.

drop-jacobian:
  title: Change of area left out
  why: The factor $|\det W|$ is missing. Mixing stretches the space, so the density must change to keep the total at 1.
  tempts: For probabilities of single outcomes, substituting is all it takes.

drop-log-det:
  title: Determinant term left out
  why: The term $T \log |\det W|$ is missing. Without it, any matrix could win by shrinking the sources.
  tempts: The sum over the sources looks like the whole likelihood.

log-det-once:
  title: Determinant term added only once
  why: The term $\log |\det W|$ was added once. Every recording brings its own, so multiply by $T$.
  tempts: It does not depend on the data, so it seems to belong outside the sum.

log-base-ten:
  title: Logarithm to base ten
  why: This uses logarithms to base ten. Likelihoods use the natural logarithm, ln on a calculator.
  tempts: The calculator key marked log is base ten.

drop-absolute-value:
  title: Signed values totalled
  why: The values were added with their signs. The Laplace density depends on $|s|$, so nothing cancels.
  tempts: The bars are easy to lose when the logarithm removes the exponential.

minimize-likelihood:
  title: Likelihood minimized
  why: This goes towards the lower likelihood. Higher is better, and among negative values that means nearer to zero.
  tempts: Losses are minimized, and the lowest value has the largest size.
  wrong: Of the log-likelihoods $-6$ and $-9$, prefer $-9$.
  right: Prefer $-6$, which is the higher.

symmetry-as-failure:
  title: Tie taken for a fault
  why: A tie is no fault. Reordering or flipping the sources never changes the likelihood.
  tempts: Most estimation problems have a single best answer.
  wrong: Swapping the rows of $W$ leaves $\ell$ as it was, so the model is wrong.
  right: The sources have no order, so both matrices are equally good.
