title: True or false about PCA
level: concept
tags: [concepts, eigenvalues, pve]

# Each claim has four statements. `sound` is the only true one. `lucky` is false but supports the
# right verdict, and `caveat` refutes it. `lure` and `other` are false and support the wrong verdict.
given:
  a: integer(2, 5)
  b: integer(6, 9)
  claim:
    one_of:
      regression:
        statement: With two features, the first component lies along the least squares line that predicts the second feature from the first.
        holds: false
        trap: pca-is-regression
        recall: Each method picks the line with the smallest squared misses, in its own sense of a miss.
        nudge: Sketch a point off a sloping line, and draw the miss that each method measures.
        explanation: Least squares measures a miss along the predicted feature, and PCA at right angles to the line. Different costs usually give different lines.
        example: For $\Sigma = \val{[[b, a], [a, b]]}$ the first component has slope 1, and the least squares line has slope $\val{a / b}$.
        sound: Least squares uses vertical misses, and PCA perpendicular ones.
        lucky: The first component is always at right angles to the least squares line.
        lure: Both lines minimize the same sum of squared distances to the points.
        other: Only one line with a rising slope can pass through the mean.
        caveat: For points on one sloping line, both methods return that line, so they need not be at right angles.
      units:
        statement: Changing the unit of one feature, say from metres to centimetres, leaves the components of centred data as they were.
        holds: false
        trap: skip-standardizing
        recall: Multiplying a feature by $c$ multiplies its variance by $c^2$.
        nudge: Take two uncorrelated features, and stretch the one with less variance.
        explanation: PCA follows variance, and a smaller unit inflates the variance of that one feature. That is why features with arbitrary units are standardized.
        example: Uncorrelated features with variances \val{a} and \val{b} give $u_1 = (0, 1)$. Multiply the first by 10 and its variance is \val{100 * a}, so $u_1 = (1, 0)$.
        sound: Stretching one feature raises its variance against the others.
        lucky: Stretching one feature changes its correlation with the others.
        lure: Centring a feature removes its unit along with its mean.
        other: Scaling a component to length 1 cancels the unit of each feature.
        caveat: Correlations do not depend on units; it is the covariances that change.
      uncorrelated:
        statement: Because components are orthogonal, the scores on two different ones are independent.
        holds: false
        trap: uncorrelated-as-independent
        recall: Independence means that one score tells nothing about the other. Covariance detects only a linear trend.
        nudge: Think of points spread evenly round an ellipse.
        explanation: PCA makes the scores uncorrelated, which rules out a linear trend and nothing more.
        example: Spread points evenly round a circle of radius \val{a}. The two scores are uncorrelated, yet $z_1^2 + z_2^2 = \val{a^2}$, so one fixes the size of the other.
        sound: Scores with zero covariance can still be tied by a curved relation.
        lucky: Scores on neighbouring components keep a small positive covariance.
        lure: Any two variables with zero covariance are independent.
        other: Projections onto perpendicular directions are independent.
        caveat: The covariance between scores on different components is exactly zero.
      high-pve:
        statement: If the first component explains $\val{90 + b}\%$ of the variance, then classes that the features tell apart can be told apart by its score alone.
        holds: false
        trap: pve-as-quality
        recall: The components are computed from the covariance matrix of the features alone.
        nudge: Picture two long, thin classes that lie side by side.
        explanation: PCA never sees the classes. All the difference between them may lie along a direction of little variance, which is the first to be dropped.
        example: Let one class be $(\pm \val{10 * a}, 1)$ and the other $(\pm \val{10 * a}, -1)$. Then $u_1 = (1, 0)$ explains over $99\%$, and both classes get the same scores.
        sound: All the difference between classes may lie along a direction of small variance.
        lucky: A single score can never be enough to separate two classes.
        lure: The PVE is the share of the records that are classified correctly.
        other: The first component is chosen to keep the class means far apart.
        caveat: One score is enough when the classes lie apart along that component.
      ties:
        statement: If the two largest eigenvalues are equal, PCA has failed, because no direction has the greatest variance.
        holds: false
        trap: tie-as-failure
        recall: Any combination of eigenvectors with the same eigenvalue is again such an eigenvector.
        nudge: Work out the variance along a few directions of a round cloud.
        explanation: The greatest variance is reached along every direction in a plane. The first component is not unique, but any choice there is as good as another.
        example: For $\Sigma = \val{b} I$, every unit vector $u$ has $u^\top \Sigma u = \val{b}$, and any two perpendicular ones serve as components.
        sound: Every direction in the plane of the two reaches the greatest variance.
        lucky: Exactly two lines reach the greatest variance, and either one will do.
        lure: A symmetric matrix with a repeated eigenvalue has too few eigenvectors.
        other: Equal eigenvalues mean that one of the features is a copy of another.
        caveat: It is not just two lines that tie, but every line in their plane.
      selection:
        statement: Keeping \val{a} components of \val{b} features means keeping \val{a} of those features and discarding the rest.
        holds: false
        trap: extraction-as-selection
        recall: The score on a component is $u^\top (x - \bar{x})$.
        nudge: Ask which features you must measure to compute one score.
        explanation: PCA builds new features, each a weighted sum of the old. Usually every original feature must still be measured.
        example: For $\Sigma = \val{[[b, a], [a, b]]}$ the first component is $(1, 1)/\sqrt{2}$, which uses both features equally.
        sound: A score is a weighted sum that can draw on every feature.
        lucky: A component must give the same weight to every feature.
        lure: PCA ranks the features by variance and keeps those at the top.
        other: Orthogonal components cannot both give weight to the same feature.
        caveat: The weights of a component usually differ, and some can be zero.
      stationary:
        statement: Every unit vector $u$ with $\Sigma u = \lambda u$ for some $\lambda$ is a direction of greatest variance.
        holds: false
        trap: stationary-is-maximum
        recall: The variance along a unit vector is $u^\top \Sigma u$.
        nudge: Try both axes of a diagonal covariance matrix.
        explanation: The equation holds at every stationary direction, the worst one included. The variance there is $\lambda$, so only the largest eigenvalue gives the maximum.
        example: For $\Sigma = \val{diag([b, a])}$, the vector $(0, 1)$ solves the equation, and its variance is \val{a} where \val{b} is possible.
        sound: The variance along such a vector is $\lambda$, which may be a small eigenvalue.
        lucky: The greatest variance lies halfway between two of the eigenvectors.
        lure: Wherever the gradient of the Lagrangian is zero, the variance is greatest.
        other: All eigenvectors of length 1 have the same variance along them.
        caveat: The variance halfway between two components is only the average of their eigenvalues.
      centring:
        statement: Centring is optional, since $X^\top X$ has the same leading eigenvector whether or not the mean is subtracted first.
        holds: false
        trap: skip-centering
        recall: Without centring, $X^\top X$ measures squared distance from the origin.
        nudge: Picture a short horizontal cloud far up the vertical axis.
        explanation: Without centring, the position of the cloud counts as spread. Far from the origin, the leading eigenvector points roughly at the mean.
        example: The points $(\pm \val{a}, \val{b})$ vary only along $(1, 0)$. Uncentred, $X^\top X = \val{diag([2 * a^2, 2 * b^2])}$, whose leading eigenvector is $(0, 1)$.
        sound: Uncentred products mix the position of the cloud with its spread.
        lucky: Without centring, $X^\top X$ is no longer a symmetric matrix.
        lure: Subtracting the mean only multiplies $X^\top X$ by a constant.
        other: Subtracting the mean changes only the diagonal of $X^\top X$, all by one amount.
        caveat: $X^\top X$ is symmetric for every matrix $X$.
      loudest-feature:
        statement: The first component can be read off the diagonal of $\Sigma$, as the axis of the feature with the largest variance.
        holds: false
        trap: largest-diagonal-wins
        recall: The variance along a unit vector $(c, s)$ is $c^2 \Sigma_{11} + 2 c s \Sigma_{12} + s^2 \Sigma_{22}$.
        nudge: Picture a cloud that is tilted against the axes.
        explanation: PCA compares all directions, not just the axes. Correlated features spread further together than either does alone.
        example: For $\Sigma = \val{[[b + 3, 2], [2, b]]}$ the largest variance of a feature is \val{b + 3}, but the variance along $(2, 1)/\sqrt{5}$ is \val{b + 4}.
        sound: A mix of correlated features can vary more than any one of them.
        lucky: The axis of a feature can never be one of the components.
        lure: The eigenvalues of a covariance matrix are its diagonal entries.
        other: The variance along a direction is an average of the features' variances.
        caveat: The axis of a feature that is uncorrelated with all the others is a component.
      sign:
        statement: If $u$ is a first component, then $-u$ is always an equally good one.
        holds: true
        trap: harmless-change-feared
        recall: A first component is a unit vector that maximizes $u^\top \Sigma u$.
        nudge: Put $-u$ into the variance, and into the projection $z u$.
        explanation: Both describe the same line. The scores change sign, and their variance and the reconstruction stay the same.
        example: A score of \val{a} on $u$ becomes \val{-a} on $-u$, and $(\val{-a})(-u) = \val{a} u$ is the same projection.
        sound: Reversing $u$ reverses the scores and leaves their variance alone.
        lucky: Reversing $u$ leaves the score of every observation as it was.
        lure: Reversing $u$ turns its eigenvalue $\lambda$ into $-\lambda$.
        other: Reversing $u$ reflects each reconstruction through the mean.
        caveat: The scores do change sign; it is their variance that stays.
      all-components:
        statement: With all \val{b} components of \val{b} features, and the mean, every observation can be rebuilt exactly from its scores.
        holds: true
        trap: loss-assumed
        recall: If the columns of a square matrix $U$ are orthonormal, then $U U^\top = I$.
        nudge: Ask whether any direction is left for a residual to lie along.
        explanation: All the components together are just a new set of perpendicular axes. Information is lost only when some are dropped.
        example: With the components $\val{[0.6, 0.8]}$ and $\val{[0.8, -0.6]}$, the centred point $\val{[5 * a, 0]}$ has the scores \val{3 * a} and \val{4 * a}, which rebuild $\val{3 * a * [0.6, 0.8] + 4 * a * [0.8, -0.6]}$.
        sound: A full set of components is an orthonormal basis of the whole space.
        lucky: The scores on a full set of components are the centred features themselves.
        lure: Any change to uncorrelated coordinates discards some of the variance.
        other: The last component has eigenvalue zero in every data set.
        caveat: The scores are coordinates along new axes, so they usually differ from the features.
      divisor:
        statement: Dividing by $n - 1$ in place of $n$ in the covariance matrix never changes a proportion of variance explained (PVE).
        holds: true
        trap: harmless-change-feared
        recall: A PVE is one eigenvalue divided by the sum of them all.
        nudge: Ask what happens to the eigenvalues when the whole matrix is multiplied by a number.
        explanation: The change multiplies $\Sigma$, and so every eigenvalue, by $n/(n - 1)$. That factor cancels in a share.
        example: With $n = 5$, the eigenvalues \val{4 * b} and \val{4 * a} become \val{5 * b} and \val{5 * a}. The first share is $\val{b}/\val{a + b}$ both times.
        sound: Every eigenvalue is multiplied by the same factor.
        lucky: The eigenvalues do not depend on the divisor.
        lure: The eigenvalues grow while the total variance stays fixed.
        other: The divisor affects the variances but not the covariances.
        caveat: The eigenvalues do change; only their ratios stay.
      gaussian:
        statement: If the features are jointly Gaussian, the scores on different components of their distribution are independent.
        holds: true
        trap: exception-overlooked
        recall: Linear combinations of jointly Gaussian variables are jointly Gaussian.
        nudge: Write a Gaussian density with a diagonal covariance matrix, and try to factor it.
        explanation: The scores are uncorrelated and jointly Gaussian. With a diagonal covariance matrix, a Gaussian density is a product of one factor for each score.
        example: With the eigenvalues \val{b} and \val{a}, the density is proportional to $e^{-z_1^2/\val{2 * b}} \, e^{-z_2^2/\val{2 * a}}$.
        sound: Jointly Gaussian variables with zero covariance are independent.
        lucky: Variables with zero covariance are independent, whatever their distribution.
        lure: Two weighted sums of the same features can never be independent.
        other: A weighted sum of jointly Gaussian features is usually not Gaussian.
        caveat: For other distributions, such as points round a circle, zero covariance is not enough.
      scores-uncorrelated:
        statement: On the data that PCA was fitted to, scores on different components have zero covariance, however strongly the features are correlated.
        holds: true
        recall: The scores along $u$ and along $v$ have covariance $u^\top \Sigma v$.
        nudge: Use $\Sigma u_2 = \lambda_2 u_2$ in that formula.
        explanation: The covariance is $u_1^\top \Sigma u_2 = \lambda_2 u_1^\top u_2$, and components are orthogonal. The same goes for every other pair.
        example: For $\Sigma = \val{[[b, a], [a, b]]}$ the components lie along $(1, 1)$ and $(1, -1)$. Now $\Sigma$ takes $(1, -1)$ to $\val{[b - a, a - b]}$, which is orthogonal to $(1, 1)$.
        sound: $\Sigma$ takes each component to a multiple of itself, orthogonal to the rest.
        lucky: Projections onto any two orthogonal directions have zero covariance.
        lure: A rotation of the axes leaves the covariance between coordinates unchanged.
        other: Two scores that both give weight to one feature must be correlated.
        caveat: Orthogonality alone is not enough, since the axes of two correlated features are orthogonal too.
      shift:
        statement: Adding \val{10 * a} to one feature of every observation, and then redoing PCA, changes neither the components nor the eigenvalues.
        holds: true
        trap: harmless-change-feared
        recall: PCA starts by subtracting the mean of each feature.
        nudge: Follow what happens to the mean of that feature, and then to its centred values.
        explanation: The mean moves by the same amount, so the centred data are the same, and so is everything computed from them.
        example: The values \val{b - a} and \val{b + a} centre to $\pm \val{a}$, and so do \val{b + 9 * a} and \val{b + 11 * a}.
        sound: The shift goes into the mean, and centring removes it.
        lucky: No change to a single feature can move the components.
        lure: A feature with larger values has a larger variance.
        other: The first component points from the origin to the mean.
        caveat: Rescaling a single feature can move the components.
      common-scale:
        statement: Multiplying every feature by \val{a} leaves the components and their shares of the variance unchanged.
        holds: true
        trap: harmless-change-feared
        recall: Multiplying two features by $c$ multiplies their covariance by $c^2$.
        nudge: Compare the eigenvectors of $\Sigma$ with those of a multiple of $\Sigma$.
        explanation: The cloud is enlarged without changing shape. The covariance matrix is multiplied by \val{a^2}, which keeps its eigenvectors and the ratios of its eigenvalues.
        example: The eigenvalues \val{b} and 1 become \val{a^2 * b} and \val{a^2}, and the first share is still $\val{b}/\val{b + 1}$.
        sound: The whole covariance matrix is multiplied by \val{a^2}.
        lucky: The covariance matrix does not depend on the units of the features.
        lure: The variances are multiplied by \val{a^2}, but the covariances by \val{a}.
        other: The largest eigenvalue grows by a larger factor than the others.
        caveat: The covariance matrix does change with the units; here all its entries change alike.
      at-least-any-feature:
        statement: The largest eigenvalue of a covariance matrix is never smaller than the variance of any single feature.
        holds: true
        recall: The largest eigenvalue is the greatest variance along any unit vector.
        nudge: Ask along which unit vector the variance is that of one feature.
        explanation: A feature's variance is the variance along its axis. The first component is the best of all directions, so it does at least as well.
        example: For $\Sigma = \val{[[b, a], [a, b]]}$ each feature has variance \val{b}, and $\lambda_1 = \val{a + b}$.
        sound: Each feature's axis is among the directions that PCA maximizes over.
        lucky: The largest eigenvalue is the sum of the variances of all the features.
        lure: The largest eigenvalue is the average of the variances of the features.
        other: A negative covariance pulls the largest eigenvalue below the variances.
        caveat: It is all the eigenvalues together that add up to the sum of the variances.
      rotation:
        statement: Rotating a cloud of points about its mean leaves the eigenvalues of its covariance matrix unchanged.
        holds: true
        trap: harmless-change-feared
        recall: An eigenvalue is the variance along its component.
        nudge: Turn an elongated cloud, and watch its long and short directions.
        explanation: The components turn with the cloud, and the spread along each of them stays the same.
        example: An eighth of a turn takes $\Sigma = \val{diag([b + a, b - a])}$ to $\val{[[b, a], [a, b]]}$. Both have the eigenvalues \val{b + a} and \val{b - a}.
        sound: The components turn with the cloud, so the scores stay the same.
        lucky: A rotation leaves every entry of the covariance matrix the same.
        lure: The eigenvalues are the variances of the features, and those change.
        other: A rotation that makes the features correlated raises the total variance.
        caveat: The entries of the covariance matrix usually do change.

distinct_by: claim

text: |
  Consider this claim.

  *\val{statement}*

steps:
  verdict:
    title: Verdict
    ask: Is the claim true or false?
    hints:
      - Go back to the definitions, and try to break the claim with a small example.
      - \val{recall}
      - \val{nudge}
    say: \val{explanation}
    value: holds
    confirm: \val{example}
    mistakes:
      pca-is-regression:
        value: not holds
        when: trap == "pca-is-regression"
        wrong: The first component has the least squares slope $\Sigma_{12} / \Sigma_{11}$.
        right: The first component has the slope $(\lambda_1 - \Sigma_{11}) / \Sigma_{12}$.
      skip-standardizing:
        value: not holds
        when: trap == "skip-standardizing"
        why: Units do matter. A feature with larger numbers pulls the first component towards itself, unless the features are standardized.
        wrong: Metres or centimetres, the components are the same.
        right: The components ignore the units only if the features are standardized first.
      uncorrelated-as-independent:
        value: not holds
        when: trap == "uncorrelated-as-independent"
        why: Zero correlation is weaker than independence, and it is all that PCA provides.
        wrong: $\operatorname{Cov}(z_1, z_2) = 0$, so the scores are independent.
        right: $\operatorname{Cov}(z_1, z_2) = 0$, so the scores have no linear relation.
      pve-as-quality: {value: not holds, when: trap == "pve-as-quality"}
      extraction-as-selection: {value: not holds, when: trap == "extraction-as-selection"}
      stationary-is-maximum: {value: not holds, when: trap == "stationary-is-maximum"}
      skip-centering:
        value: not holds
        when: trap == "skip-centering"
        why: Raw products measure distance from the origin, not spread, so the mean must be subtracted first.
        wrong: The components are the eigenvectors of $X^\top X$ for the raw data.
        right: The components are the eigenvectors of $X^\top X$ for the centred data.
      largest-diagonal-wins:
        value: not holds
        when: trap == "largest-diagonal-wins"
        why: Correlated features can spread further together than alone, so compare eigenvalues, not the diagonal.
        wrong: $\Sigma_{11}$ is the largest variance, so $u_1$ is the first axis.
        right: $u_1$ is the eigenvector of the largest eigenvalue.
      tie-as-failure:
        value: not holds
        when: trap == "tie-as-failure"
        title: Equal eigenvalues taken for failure
        why: A tie means that there are many best directions, not that there is none.
        tempts: The method is described as finding the one direction of greatest variance.
        wrong: $\lambda_1 = \lambda_2$, so there is no first component.
        right: $\lambda_1 = \lambda_2$, so any unit vector in their plane is a first component.
      harmless-change-feared:
        value: not holds
        when: trap == "harmless-change-feared"
        title: Harmless change taken to matter
        why: Some numbers along the way do change, but not the ones that the claim is about.
        tempts: Other changes, such as rescaling one feature, do alter the result.
        wrong: The numbers that go in are different, so every result is different.
        right: Follow the change through the formula, and see whether it cancels.
      claim-not-tested: {value: not holds, when: trap == ""}
      loss-assumed:
        value: not holds
        when: trap == "loss-assumed"
        title: Loss assumed with nothing dropped
        why: Changing to the components loses nothing. Only dropping some of them does.
        tempts: PCA is nearly always used to drop components.
        wrong: A reconstruction is always an approximation.
        right: With every component kept, $U U^\top = I$ and the reconstruction is exact.
      exception-overlooked:
        value: not holds
        when: trap == "exception-overlooked"
        title: Gaussian case overlooked
        why: Zero covariance does not give independence in general, but for jointly Gaussian variables it does.
        tempts: The warning is remembered without its exception.
        wrong: Uncorrelated never implies independent.
        right: Uncorrelated and jointly Gaussian implies independent.
  reason:
    title: Reason
    ask: Only one of these statements is true, and it settles the claim. Which?
    hints:
      - Test each statement on its own. One that agrees with your verdict can still be false.
      - \val{recall}
      - Two of the statements would support the claim, and two would refute it. Try the two on your side on a small example.
    options:
      sound: \val{sound}
      lucky: \val{lucky}
      lure: \val{lure}
      other: \val{other}
    say: |
      Two of the statements would give the wrong verdict. Another would give the right one, but is false: "\val{lucky}" \val{caveat}
    value: '"sound"'
    points: 2
    mistakes:
      right-verdict-false-reason: '"lucky"'

takeaway: \if{holds}{A claim about all data needs an argument from the definitions; an example only illustrates it.}{One small counterexample is enough to refute a claim about all data.}
