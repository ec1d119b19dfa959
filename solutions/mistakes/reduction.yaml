# Mistakes about what a reduction is, and in counting what it saves.

inverted-ratio:
  title: Ratio upside down
  why: The ratio is upside down. Check which quantity belongs on top, and whether the result should be above or below 1.
  tempts: Both quotients use the same two numbers, and both look reasonable.

stationary-is-maximum:
  title: Stationary point taken for the maximum
  why: A zero gradient only marks a candidate. Every unit eigenvector passes that test, so their variances must still be compared.
  tempts: In many exercises there is a single stationary point, and it is the answer.
  wrong: $\Sigma u = \lambda u$ and $\|u\| = 1$, so $u$ is the first component.
  right: Such a $u$ has variance $\lambda$, so it is a first component only if $\lambda$ is the largest eigenvalue.

pve-as-quality:
  title: Large share taken for a good summary
  why: A share of variance measures spread, not usefulness. What matters for a task can lie along a direction of little variance.
  tempts: Explained sounds like understood.
  wrong: The PVE is $0.99$, so nothing that matters was dropped.
  right: The PVE is $0.99$, so $1\%$ of the variance was dropped, and it may be the part that matters.

extraction-as-selection:
  title: Components taken for chosen features
  why: PCA does not pick among the features. It builds new ones, each a weighted sum that can involve all of the old.
  tempts: Either way the table ends up with fewer columns.
  wrong: Keeping $k$ components means keeping $k$ of the columns.
  right: Keeping $k$ components means keeping $k$ weighted sums of the columns.

records-as-features:
  title: Records counted as features
  why: This size comes from the number of records. Means, covariances and components have one entry for each feature, however many records there are.
  tempts: The number of records is the first size that is quoted, and the sums run over it.

side-not-area:
  title: Side for the number of pixels
  why: A side was taken for the number of pixels. A rectangle holds its height times its width.
  tempts: Images and patches are named by their sides.

variant-confusion:
  title: Method for a different need
  why: This method answers a different need. Name what stands in the way of ordinary PCA, if anything does, and choose the method that removes it.
  tempts: The methods have similar names, and all return a few components.
  wrong: The records arrive in a stream, so use randomized PCA.
  right: The records arrive in a stream, so use incremental PCA, which updates batch by batch.

variance-as-separation:
  title: Straight projection for curved structure
  why: Ordinary PCA only projects onto straight directions, chosen for their variance. That cannot straighten a curve or pull nested groups apart.
  tempts: PCA plots often do show clusters, when a straight direction happens to separate them.
  wrong: One ring lies inside the other, so the first component will separate them.
  right: On every straight line the rings overlap, so a nonlinear map is needed first.

plain-dot-product:
  title: Dot product for the kernel
  why: This is the dot product of the original points. The kernel's formula still has to be applied to it.
  tempts: A kernel is described as a dot product, but it is that of the lifted points.

covariance-for-correlation:
  title: Covariance for correlation
  why: This goes by the covariance, which grows with the scale of either projection. Divide by both standard deviations.
  tempts: PCA works with covariances, and the two always have the same sign.

height-not-squared:
  title: Height not squared
  why: The weight was divided by the height once. The index divides by its square.
  tempts: Weight for height sounds like a plain ratio.

wrong-unit:
  title: Centimetres for metres
  why: The height went in as centimetres. The formula takes metres.
  tempts: Heights are usually quoted in centimetres.
