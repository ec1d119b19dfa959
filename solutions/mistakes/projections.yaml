# Mistakes in projecting onto components, rebuilding from them, and reading what they mean.

first-feature-first:
  title: First feature taken as the first component
  why: The components were numbered like the features. The first component goes with the largest variance, wherever that stands.
  tempts: A diagonal matrix needs no working, so it gets read off from the top.

non-unit-weights:
  title: Weights not scaled to length 1
  why: The weights were used at their own length. The form $a^\top \Sigma a$ grows with $\|a\|^2$, so it measures a direction only when $\|a\| = 1$.
  tempts: The formula accepts any vector, and whole numbers are easier.

cross-term-once:
  title: Covariance counted once
  why: Each covariance was counted once. It stands on both sides of the diagonal, so its term is doubled.
  tempts: There is only one covariance for each pair of features.

variance-linear-in-scale:
  title: Variance scaled like the data
  why: The variance was multiplied by the factor itself. A variance is in squared units, so it takes the square of the factor.
  tempts: The mean does scale by the factor itself.

forget-half-angle:
  title: Angle not halved
  why: This is $2\theta$. Halve it to get the angle of the direction.
  tempts: The inverse tangent returns an angle, which looks like the answer.

pca-is-regression:
  title: Component taken for a regression line
  why: The first component is not a least squares line. Least squares shrinks the misses in one feature; PCA shrinks the perpendicular ones.
  tempts: Both are called the best line, and both pass through the mean.

reverse-slope-not-inverted:
  title: Reverse slope not inverted
  why: This is the change in $x_1$ per unit of $x_2$. With $x_2$ drawn upwards, the slope is its reciprocal.
  tempts: It is the coefficient that the reverse regression returns.

wrong-miss-direction:
  title: Misses measured the wrong way
  why: Vertical and perpendicular misses were confused. A perpendicular miss is the vertical one divided by $\sqrt{1 + m^2}$, for slope $m$.
  tempts: Both are called the distance from the line.

deflate-without-eigenvalue:
  title: Deflated without the eigenvalue
  why: Only $u_1 u_1^\top$ was subtracted from the covariance. The first component carries variance $\lambda_1$, so subtract $\lambda_1 u_1 u_1^\top$.
  tempts: The formula for deflating the data has no eigenvalue in it.

forget-mean-back:
  title: Mean not added back
  why: This is still measured from the mean. Add the mean back to return to the original units.
  tempts: Centring was the first step, and is long forgotten by the last.

score-vs-projection:
  title: Score and projection confused
  why: A score is one number, the distance along a component. The projection is that number times the direction.
  tempts: Both are called the projection onto the component.

error-not-squared:
  title: Error not squared
  why: This is the length of the residual. The squared error is the sum of its squared entries, with no root.
  tempts: Summing squares is usually followed by a square root.

skip-standardizing:
  title: Features not standardized
  why: The features were left in their own units. The one with the larger numbers then takes over the first component, so divide each by its standard deviation first.
  tempts: The covariance matrix is at hand, and PCA runs on it without complaint.

correlation-by-variances:
  title: Covariance divided by the variances
  why: The covariance was divided by the two variances. A correlation divides by the standard deviations, their square roots.
  tempts: The variances are the numbers that stand in the matrix.

tie-seen-as-unique:
  title: Tied component taken as unique
  why: Equal eigenvalues share a whole space of eigenvectors. Any direction in it has the same variance, so none is singled out.
  tempts: Software prints one answer, and gives no sign that others are as good.
  wrong: $\lambda_2 = \lambda_3$, and the second component is the one that the software printed.
  right: $\lambda_2 = \lambda_3$, so any unit vector in their plane serves as the second component.

coefficients-must-change:
  title: Coefficient expected to change
  why: Adding a predictor changes the other coefficients only if it is correlated with them. Scores on different components never are.
  tempts: With raw features, a new predictor nearly always moves the old coefficients.

angle-in-radians:
  title: Radians for degrees
  why: This angle is in radians. Multiply it by $180/\pi$ to get degrees.
  tempts: Software, and a calculator left in the wrong mode, return radians.

angle-from-second-axis:
  title: Angle from the wrong axis
  why: This is measured from the second axis. The tangent of the angle from the first axis is the second entry over the first.
  tempts: The two entries are divided in the order in which they are written.

residual-reversed:
  title: Residual reversed
  why: The subtraction is the wrong way round. A residual is the observation minus its reconstruction.
  tempts: The sign makes no difference once the entries are squared.

regression-reversed:
  title: Predictor and response exchanged
  why: The denominator belongs to the response. A least squares slope divides by the spread of the predictor.
  tempts: The numerator is the same either way round.

length-not-squared:
  title: Divided by the length, not its square
  why: The division is by a length where its square is needed. The vector enters twice, so its length does too.
  tempts: Scaling a vector to length 1 divides by the length just once.
