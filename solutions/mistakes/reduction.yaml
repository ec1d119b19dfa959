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
  wrong: The PVE is $\val{0.99}$, so nothing that matters was dropped.
  right: The PVE is $\val{0.99}$, so $1\%$ of the variance was dropped, and it may be the part that matters.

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

sides-added:
  title: Sides added
  why: The two sides were added. A grid holds its rows times its columns.
  tempts: Flattening lays things end to end, which sounds like adding.

square-assumed:
  title: Rectangle taken for a square
  why: One side was used twice. The grid is not square, so multiply its two different sides.
  tempts: Most examples use square images.

saving-for-ratio:
  title: Share saved in place of the ratio
  why: This is the share of the space that is saved. The ratio is the size before divided by the size after.
  tempts: Both figures say how well the compression works.

difference-for-ratio:
  title: Difference in place of the ratio
  why: This is how many numbers are saved. The ratio divides the size before by the size after.
  tempts: How much smaller can mean either.

reduced-too-early:
  title: Reduced size used too early
  why: The mean and the covariance matrix are found before anything is dropped, so $k$ plays no part in their size.
  tempts: The number of components is the size that PCA is meant to end with.

shape-of-the-data:
  title: Shape of the data matrix
  why: This is the shape of the data themselves, with a row for each record and a column for each feature.
  tempts: It is the matrix that everything else is computed from.

all-components-kept:
  title: Sized for all the components
  why: This makes room for every component. Only $k$ of them are kept.
  tempts: The full eigendecomposition has square factors.

right-verdict-false-reason:
  title: Right verdict, false reason
  why: This would support the right verdict, but the statement itself is false.
  tempts: Once the verdict is settled, anything that agrees with it sounds right.
  wrong: It leads to the right verdict, so it must be true.
  right: Test a reason on an example of its own, whatever verdict it leads to.

reduction-loses-nothing:
  title: Reduction taken to be free
  why: A reduction keeps only what its components can express. Anything along the dropped directions is lost.
  tempts: A rebuilt record has as many entries as the original, and looks much like it.
  wrong: The rebuilt record has all $D$ entries, so it is the original.
  right: The rebuilt record lacks the part of the original along the dropped components.

claim-not-tested:
  title: Claim judged by how it sounds
  why: The verdict is the other one. Go back to the definitions, and try the claim on a small example.
  tempts: A bold claim sounds false, and a familiar one sounds true.
  wrong: It sounds plausible, so it is true.
  right: It is true if it follows from the definitions, and false if one example breaks it.
