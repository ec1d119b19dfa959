# Mistakes in unmixing signals, and in judging what can be separated.

ambiguity-as-failure:
  title: Harmless ambiguity taken for failure
  why: Recordings cannot reveal the order, scale or sign of the sources. An output that differs only in these is a success.
  tempts: The output is not equal to the sources, so it looks wrong.
  wrong: The outputs $(3 s_2, -s_1)$ are not $(s_1, s_2)$, so ICA has failed.
  right: Each source comes out once, so ICA has succeeded.

mixture-accepted:
  title: Mixture accepted as a source
  why: One output still contains two sources. Each row of the product must have exactly one nonzero entry.
  tempts: The product is invertible, so no information seems to be lost.
  wrong: The outputs $(s_2, s_1 + s_2)$ lose nothing, so the sources are separated.
  right: The second output still holds both sources, so they are not.

rows-only-check:
  title: Repeated source not noticed
  why: One source appears twice and another is lost. Each column of the product also needs exactly one nonzero entry.
  tempts: Every output is a clean source when it is looked at alone.
  wrong: Each of the outputs $(2 s_1, -s_1)$ is a single source, so the sources are separated.
  right: Both outputs are $s_1$, and $s_2$ is lost.

inverse-slip:
  title: Slip in the inverse
  why: Part of the rule for a 2 by 2 inverse was missed. Swap the diagonal, change the signs of the other two entries, and divide by the determinant.
  tempts: The rule has three moves, and the result looks plausible after any two.

support-not-mapped:
  title: Range not carried through the mixing
  why: Both ends of the source's range must be multiplied by the factor, with its sign. A negative factor reverses them.
  tempts: The height of the density gets the attention, and its range is copied.

unit-variance-assumed:
  title: Source variance taken to be 1
  why: The covariance is $AA^\top$ only for sources of variance 1. A uniform source on an interval of width $w$ has variance $w^2/12$.
  tempts: Most examples use sources of variance 1, so the factor is never seen.

uncorrelated-as-independent:
  title: Uncorrelated taken for independent
  why: Zero correlation is weaker than independence. Many different transformations remove the correlation, and most of them leave the sources mixed.
  tempts: Independent signals are always uncorrelated, and for jointly Gaussian ones the converse holds too.

more-data-fixes-gaussian:
  title: Gaussian sources expected to separate
  why: With two Gaussian sources, different mixing matrices give exactly the same distribution. No amount of data or preprocessing tells them apart.
  tempts: Most failures of estimation do go away with more or cleaner data.
  wrong: With a long enough recording, ICA separates two Gaussian sources.
  right: Every rotation of them fits equally well, however long the recording is.

one-gaussian-blamed:
  title: A single Gaussian source blamed
  why: One Gaussian source is allowed. The trouble is a rotation among Gaussian sources, and that takes at least two.
  tempts: The rule is often shortened to "the sources must not be Gaussian".
  wrong: One of the three sources is Gaussian, so they cannot be separated.
  right: Only one is Gaussian, so they can.

unmix-instead-of-mix:
  title: Unmixed instead of mixing
  why: The sources were multiplied by the inverse. The mixing matrix itself takes sources to recordings.
  tempts: Most questions about ICA go from the recordings back to the sources.

product-reversed:
  title: Factors in the wrong order
  why: The two matrices were multiplied in the wrong order. The one that acts first stands on the right.
  tempts: With numbers, the order of the factors makes no difference.

entrywise-product:
  title: Matrices multiplied entry by entry
  why: Matching entries were multiplied. Each entry of a matrix product is a whole row times a whole column.
  tempts: Matrices are added entry by entry, and array software multiplies them so too.

rotation-not-undone:
  title: Rotation repeated, not undone
  why: The rotation was applied forwards. Undoing $Q$ takes its inverse, which is $Q^\top$.
  tempts: The two matrices differ only in where the minus sign stands.
