# Mistakes in reading the spread of data, and in measuring it fairly.

axes-as-variances:
  title: Variances used as axis lengths
  why: Eigenvalues are variances, in squared units. The axes of the ellipse are lengths, so take square roots.
  tempts: Each eigenvalue does belong to one axis, and a larger one does mean a longer axis.

diagonal-means-round:
  title: Zero covariance taken for a circle
  why: Zero covariance only removes the tilt. The cloud is round only if the two variances are equal as well.
  tempts: The usual picture of uncorrelated data is a round blob.

singular-value-as-eigenvalue:
  title: Singular value taken for an eigenvalue
  why: A singular value of the data is a length. Square it and divide as for a variance to get an eigenvalue of $\Sigma$.
  tempts: The singular values of $\Sigma$ itself are its eigenvalues.

preprocess-before-split:
  title: Preprocessing fitted on held-out rows
  why: Whatever is estimated from data is part of the model, even if it uses no labels. Fit it on each fold's training rows alone.
  tempts: Scaling and PCA never see the labels, so they feel like harmless preparation.
  wrong: Standardize and run PCA on all the rows, and refit only the regression in each fold.
  right: In each fold, fit the scaling, PCA and the regression on the training rows.

step-short:
  title: One step too few
  why: This stops one step early. The start is step 0, so $k$ steps take $k$ products.
  tempts: The start looks like the first of the vectors.
