title: Rebuild a derivation
level: exam
tags: [concepts, eigenvalues, derivation]
variables: [lambda, lambda1, lambda2, lambda3, a, b, c, k, n, r, s, v, z]

# Each line of a proof takes up what the line before it produced, so only one order works. The last
# line has a gap, which `fills` closes, and `slip` and `guess` close wrongly. Of the four answers to
# `question`, `sound` is the true one.
given:
  proof:
    one_of:
      lagrange:
        setup: We maximize the variance $u^\top \Sigma u$ subject to $u^\top u = 1$, with a multiplier $\lambda$, and want the variance at a solution.
        line1: Form $L = u^\top \Sigma u - \lambda (u^\top u - 1)$.
        line2: The gradient of $L$ in $u$ is $2 \Sigma u - 2 \lambda u$.
        line3: Setting the gradient to zero gives $\Sigma u = \lambda u$.
        line4: Multiplying that equation by $u^\top$ gives $u^\top \Sigma u = \square$.
        terms: $\lambda$
        fills: = lambda
        slip: = lambda^2
        guess: = 2 * lambda
        tool: $u^\top (\lambda u) = \lambda \, u^\top u$
        closing: The right side becomes $\lambda \, u^\top u$, and $u^\top u = 1$.
        fault: The eigenvalue is already a variance, so it is not squared.
        question: Why is the constraint $u^\top u = 1$ needed?
        sound: Without it, a longer $u$ would raise the variance without limit.
        lure: It is only a convenience, as the variance ignores the length of $u$.
        second: Without it, the variance $u^\top \Sigma u$ could be negative.
        third: It makes the scores along $u$ add up to zero.
        trap: non-unit-weights
        nudge: Replace $u$ by $2u$ in the variance.
        grounds: Doubling $u$ multiplies $u^\top \Sigma u$ by 4, so without the constraint there is no maximum.
      global-maximum:
        setup: The orthonormal eigenvectors $u_1, u_2$ of a 2 by 2 covariance matrix have eigenvalues $\lambda_1 > \lambda_2$. We want the variance along any unit vector $u$.
        line1: Write $u = a u_1 + b u_2$, where $a^2 + b^2 = 1$.
        line2: Applying $\Sigma$ to that sum gives $\Sigma u = a \lambda_1 u_1 + b \lambda_2 u_2$.
        line3: The dot product of that vector with $u$ is $a^2 \lambda_1 + b^2 \lambda_2$.
        line4: Eliminating $a$ from that dot product leaves $\lambda_1 - b^2 \cdot \square$.
        terms: $\lambda_1$ and $\lambda_2$
        fills: = lambda1 - lambda2
        slip: = lambda2 - lambda1
        guess: = lambda2
        tool: $a^2 = 1 - b^2$
        closing: Putting $a^2 = 1 - b^2$ gives $\lambda_1 - b^2 \lambda_1 + b^2 \lambda_2$.
        fault: The minus sign in front of $b^2$ reverses both terms.
        question: Both $u_1$ and $u_2$ meet the Lagrange condition $\Sigma u = \lambda u$. What follows for $u_2$?
        sound: It is stationary, and has the least variance of any direction.
        lure: It is stationary, and so also has the greatest variance.
        second: It is a local maximum, though lower than the one at $u_1$.
        third: It is not stationary, since only the maximum can be.
        trap: stationary-is-maximum
        nudge: Follow the variance as $b^2$ goes from 0 to 1.
        grounds: The variance falls steadily as $b^2$ grows, so $b^2 = 1$, which is $\pm u_2$, is the minimum.
      score-variance:
        setup: The centred records $x_i$ have covariance matrix $\Sigma$, and $u$ is a unit eigenvector with eigenvalue $\lambda$. We want the variance of the scores $z_i = w^\top x_i$ for the weights $w = c u$.
        line1: The variance of the scores is $\frac{1}{\if{ddof == 0}{n}{n - 1}} \sum_i (w^\top x_i)^2$.
        line2: Splitting each square turns it into $\frac{1}{\if{ddof == 0}{n}{n - 1}} \sum_i w^\top x_i x_i^\top w$.
        line3: Taking $w$ outside that sum leaves $w^\top \Sigma w$.
        line4: Putting $w = c u$ into that product with $\Sigma$ gives $\square$.
        terms: $c$ and $\lambda$
        fills: = c^2 * lambda
        slip: = c * lambda
        guess: = c^2 * lambda^2
        tool: $u^\top \Sigma u = \lambda$
        closing: The weights appear twice, and $u^\top \Sigma u = \lambda$.
        fault: The weights appear on both sides of $\Sigma$, so their factor is squared.
        question: Why is no mean subtracted from the scores before they are squared?
        sound: The records are centred, so the scores have mean 0.
        lure: Scores have mean 0 for any records, centred or not.
        second: The weights are an eigenvector, so they add up to 0.
        third: The mean square of any list equals its variance.
        nudge: Write the mean of the scores in terms of the mean record.
        grounds: The mean score is $w^\top \bar{x}$, and $\bar{x} = 0$ after centring.
      orthogonality:
        setup: The eigenvectors $u_1, u_2$ of a covariance matrix have different eigenvalues $\lambda_1, \lambda_2$. We show that they are orthogonal.
        line1: Start from $\Sigma u_1 = \lambda_1 u_1$.
        line2: Multiplying by $u_2^\top$ gives $u_2^\top \Sigma u_1 = \lambda_1 u_2^\top u_1$.
        line3: Letting $\Sigma$ act on $u_2$ there gives $\lambda_2 u_2^\top u_1 = \lambda_1 u_2^\top u_1$.
        line4: With $\Sigma$ gone, the right side minus the left is $\square \cdot u_2^\top u_1$, so $u_2^\top u_1 = 0$.
        terms: $\lambda_1$ and $\lambda_2$
        fills: = lambda1 - lambda2
        slip: = lambda1 + lambda2
        guess: = lambda1 * lambda2
        tool: $p t - q t = (p - q) t$
        closing: Take out the common factor $u_2^\top u_1$. What remains is not zero, because the eigenvalues differ.
        fault: The left side is subtracted, so its eigenvalue gets a minus sign.
        question: Why is $u_2^\top \Sigma = \lambda_2 u_2^\top$?
        sound: $\Sigma$ is symmetric, so $u_2^\top \Sigma$ is the transpose of $\Sigma u_2$.
        lure: For any square matrix, $u^\top \Sigma$ is the transpose of $\Sigma u$.
        second: $\Sigma$ is an orthogonal matrix, so its transpose is its inverse.
        third: $\Sigma$ is diagonal, as every covariance matrix is.
        nudge: Transpose both sides of $\Sigma u_2 = \lambda_2 u_2$.
        grounds: Transposing $\Sigma u_2 = \lambda_2 u_2$ gives $u_2^\top \Sigma^\top = \lambda_2 u_2^\top$, and $\Sigma^\top = \Sigma$.
      reconstruction-error:
        off_syllabus: true
        setup: Centred records with three features have the components $u_1, u_2, u_3$, with eigenvalues $\lambda_1, \lambda_2, \lambda_3$. We keep only $u_1$, and want the mean squared error, averaged with the same divisor as $\Sigma$.
        line1: Expand a record as $x = z_1 u_1 + z_2 u_2 + z_3 u_3$.
        line2: Removing the kept term of that expansion leaves the residual $z_2 u_2 + z_3 u_3$.
        line3: The squared length of that residual is $z_2^2 + z_3^2$.
        line4: Averaging that squared length over the records gives $\square$.
        terms: the eigenvalues
        fills: = lambda2 + lambda3
        slip: = lambda2^2 + lambda3^2
        guess: = lambda1
        tool: The scores on $u_m$ have mean 0 and variance $\lambda_m$
        closing: The mean square of the scores on a component is its eigenvalue.
        fault: An eigenvalue is already a mean square, so it is not squared again.
        question: Why has the squared length no term in $z_2 z_3$?
        sound: The components are orthogonal to each other.
        lure: For each record, one of the two scores is zero.
        second: The two dropped eigenvalues are always equal.
        third: The squared length of any sum is the sum of the squared lengths.
        nudge: Multiply out the dot product of the residual with itself.
        grounds: The cross term is $2 z_2 z_3 \, u_2^\top u_3$, and $u_2^\top u_3 = 0$.
      change-of-variables:
        setup: A score $s$ has density $p_s$ and distribution function $F_s$. It is rescaled to $x = a s$ with $a > 0$, and we want the density of $x$.
        line1: The distribution function of $x$ is $F_x(t) = P(a s \le t)$.
        line2: Dividing that inequality by $a$ gives $F_x(t) = P(s \le t/a)$.
        line3: That probability for $s$ alone is $F_s(t/a)$.
        line4: Differentiating that value of $F_s$ in $t$ gives $p_x(t) = p_s(t/a) \cdot \square$.
        terms: $a$
        fills: = 1 / a
        slip: = a
        guess: = 1 / a^2
        tool: $\frac{d}{dt} F(g(t)) = F'(g(t)) \, g'(t)$
        closing: The chain rule brings the derivative of $t/a$.
        fault: The inner function is $t/a$, not $a t$. A wider density must be lower.
        question: Where is $a > 0$ used?
        sound: Dividing by a negative number would reverse the inequality.
        lure: The chain rule holds only when the inner function is increasing.
        second: With a negative factor, $x$ would have no density at all.
        third: A distribution function is defined only at positive values.
        nudge: Try each line with $a = -1$.
        grounds: For $a < 0$ the event becomes $s \ge t/a$, and the factor comes out as $1/|a|$.
      score-covariance:
        setup: The orthonormal eigenvectors $u_1, u_2$ of $\Sigma$ have eigenvalues $\lambda_1, \lambda_2$. We want the covariance of the scores along $u_2$ with those along $w = a u_1 + b u_2$.
        line1: The covariance of the two scores is $w^\top \Sigma u_2$.
        line2: The eigenvector equation turns that product into $\lambda_2 \, w^\top u_2$.
        line3: Writing out $w$ in that multiple of $\lambda_2$ gives $\lambda_2 (a \, u_1^\top u_2 + b \, u_2^\top u_2)$.
        line4: Evaluating the two dot products in that bracket leaves $\square$.
        terms: $a$, $b$ and the eigenvalues, as needed
        fills: = b * lambda2
        slip: = (a + b) * lambda2
        guess: = a * lambda2
        tool: Orthonormal vectors have length 1, and dot product 0 with each other
        closing: Here $u_1^\top u_2 = 0$ and $u_2^\top u_2 = 1$.
        fault: The two components are orthogonal, so the term in $a$ vanishes.
        question: What does the case $w = u_1$ show about the scores on the two components?
        sound: They are uncorrelated, but may still be dependent.
        lure: They are uncorrelated, and so must be independent.
        second: They have the same variance as each other.
        third: Their covariance is the smaller of the two eigenvalues.
        trap: uncorrelated-as-independent
        nudge: Put $a = 1$ and $b = 0$, and ask what a covariance can detect.
        grounds: With $b = 0$ the covariance is zero. That rules out a linear relation, but not a curved one.
      total-variance:
        setup: A 3 by 3 covariance matrix has the eigenvalues $\lambda_1, \lambda_2, \lambda_3$. We want its trace, the total variance.
        line1: Write $\Sigma = U D U^\top$, with orthonormal eigenvectors in $U$ and the eigenvalues in the diagonal matrix $D$.
        line2: Take the trace of that product, and move its last factor to the front, to get $\operatorname{tr}(U^\top U D)$.
        line3: The first two factors there cancel, which leaves $\operatorname{tr} D$.
        line4: That trace of a diagonal matrix is $\square$.
        terms: the eigenvalues
        fills: = lambda1 + lambda2 + lambda3
        slip: = lambda1 * lambda2 * lambda3
        guess: = (lambda1 + lambda2 + lambda3) / 3
        tool: A trace is the sum of the diagonal
        closing: The diagonal of $D$ holds the eigenvalues.
        fault: The product of the eigenvalues is the determinant. The trace is their sum.
        question: Why may the last factor be moved to the front?
        sound: $\operatorname{tr}(AB) = \operatorname{tr}(BA)$ for any square $A$ and $B$ of one size.
        lure: $AB = BA$ for any square matrices $A$ and $B$ of one size.
        second: $\operatorname{tr}(AB) = \operatorname{tr} A \cdot \operatorname{tr} B$ for any such matrices.
        third: A diagonal matrix commutes with every matrix of its size.
        nudge: Write the trace of a product as a double sum.
        grounds: Both traces are $\sum_{i, j} A_{ij} B_{ji}$, although the two products usually differ.
      singular-values:
        setup: The $n$ centred records are the rows of $X$, and $\Sigma = X^\top X / \if{ddof == 0}{n}{(n - 1)}$. We want the eigenvalue of $\Sigma$ that belongs to a singular value $s$ of $X$.
        line1: Write $X = U S V^\top$, with orthonormal columns in $U$ and $V$, and the singular values in the diagonal matrix $S$.
        line2: Multiplying that by its transpose gives $X^\top X = V S U^\top U S V^\top$.
        line3: The middle of that product cancels, which leaves $V S^2 V^\top$.
        line4: Turning that shorter product into $\Sigma$ shows that the eigenvalue is $\square$.
        terms: $s$ and $n$
        fills: = s^2 / (n - ddof)
        slip: = s^2
        guess: = s / (n - ddof)
        tool: The eigenvalues of $V D V^\top$ are on the diagonal of $D$
        closing: The diagonal of $S^2$ holds $s^2$, and $\Sigma$ divides it by $\if{ddof == 0}{n}{n - 1}$.
        fault: That is an eigenvalue of $X^\top X$. The covariance matrix also has a divisor.
        question: Which vectors are the principal components?
        sound: The columns of $V$, which have one entry for each feature.
        lure: The columns of $U$, which have one entry for each record.
        second: The columns of $S$, which have one nonzero entry each.
        third: The rows of $X$, once each is scaled to length 1.
        nudge: Multiply $V S^2 V^\top$ by one column of $V$.
        grounds: $V S^2 V^\top$ takes each column of $V$ to a multiple of itself, so those are the eigenvectors.
      deflation:
        setup: The unit vector $u_1$ is an eigenvector of $\Sigma$ with eigenvalue $\lambda_1$. We want its eigenvalue for $M = \Sigma - c \, u_1 u_1^\top$.
        line1: Multiply out $M u_1 = \Sigma u_1 - c \, u_1 (u_1^\top u_1)$.
        line2: The bracket there is 1, which leaves $\Sigma u_1 - c \, u_1$.
        line3: With the bracket gone, the eigenvector equation gives $\lambda_1 u_1 - c \, u_1$.
        line4: Collecting those two multiples of $u_1$ gives $M u_1 = \square \cdot u_1$.
        terms: $\lambda_1$ and $c$
        fills: = lambda1 - c
        slip: = lambda1 * (1 - c)
        guess: = lambda1 + c
        tool: $p u - q u = (p - q) u$
        closing: Take out the common factor $u_1$.
        fault: The term that is subtracted has no factor $\lambda_1$.
        question: What does $M$ do to another component $u_2$, with eigenvalue $\lambda_2$?
        sound: It multiplies it by $\lambda_2$, since $u_1^\top u_2 = 0$.
        lure: It changes its eigenvalue, just as it changes that of $u_1$.
        second: It sends it to zero, since $u_1^\top u_2 = 0$.
        third: It turns it towards $u_1$, since $u_1 u_1^\top$ is a projection.
        nudge: Multiply out $M u_2$ in the same way.
        grounds: $M u_2 = \lambda_2 u_2 - c \, u_1 (u_1^\top u_2)$, and the bracket is 0.
      rescaling:
        setup: Every centred record $x$ is replaced by $c x$, with $c > 1$. We want the new eigenvalue of an eigenvector $u$ that had the eigenvalue $\lambda > 0$.
        line1: Each product $x x^\top$ becomes $(c x)(c x)^\top$.
        line2: Averaging those products gives the new covariance matrix $c \, \Sigma \, c$.
        line3: Applying that matrix to $u$ gives $c \, (\Sigma u) \, c$.
        line4: By the eigenvector equation, that vector is $\square \cdot u$.
        terms: $c$ and $\lambda$
        fills: = c^2 * lambda
        slip: = c * lambda
        guess: = lambda / c^2
        tool: $\Sigma u = \lambda u$
        closing: Replace $\Sigma u$ by $\lambda u$, and collect both factors $c$.
        fault: A variance is in squared units, so it takes the factor twice.
        question: What happens to the share of the variance that $u$ explains?
        sound: It stays the same, as the total grows by the same factor.
        lure: It grows by the same factor as the eigenvalue does.
        second: It stays the same, as no eigenvalue is changed.
        third: It falls, as the total grows faster than any one eigenvalue.
        nudge: Apply the result to every eigenvalue in the share.
        grounds: Every eigenvalue takes the same factor, which cancels in the share.
      best-score:
        setup: A centred record $x$ has length $r$, and score $z = u^\top x$ on a unit vector $u$. We want the least squared distance from $x$ to a point $t u$.
        line1: Expand the squared distance as $f(t) = r^2 - 2 t z + t^2$.
        line2: Its derivative is $f'(t) = 2t - 2z$.
        line3: That derivative is zero at $t = z$.
        line4: At that value of $t$, the squared distance is $\square$.
        terms: $r$ and $z$
        fills: = r^2 - z^2
        slip: = (r - z)^2
        guess: = r^2 + z^2
        tool: $f(t) = r^2 - 2 t z + t^2$
        closing: Putting $t = z$ gives $r^2 - 2z^2 + z^2$.
        fault: The record and its projection point in different directions, so their lengths cannot just be subtracted.
        question: Why is this stationary point the minimum?
        sound: $f$ is a parabola that opens upwards.
        lure: A zero derivative always marks the optimum that is sought.
        second: $f$ is zero there, and is never negative.
        third: $f$ falls steadily as $t$ grows.
        nudge: Look at the coefficient of $t^2$.
        grounds: The coefficient of $t^2$ is positive, so the only stationary point is the lowest.
      standardized-pair:
        setup: Two standardized features have correlation $r$, with $0 < r < 1$. We want the variance along $w = (1, -1)/\sqrt{2}$.
        line1: The covariance matrix has the rows $(1, r)$ and $(r, 1)$.
        line2: Multiplying those rows by $w$ gives $\Sigma w = (1 - r, \; r - 1)/\sqrt{2}$.
        line3: The dot product of that vector with $w$ is $\frac{1}{2}(1 - r) - \frac{1}{2}(r - 1)$.
        line4: Adding up those two halves gives the variance $\square$.
        terms: $r$
        fills: = 1 - r
        slip: = 1 + r
        guess: = 2 - 2 * r
        tool: $-(r - 1) = 1 - r$
        closing: The two halves are equal.
        fault: That is the variance along $(1, 1)/\sqrt{2}$. Along $w$ the correlation lowers it.
        question: The vector $w$ is a unit eigenvector. Is it the first component?
        sound: No, because the other eigenvalue is larger.
        lure: Yes, because it meets the condition $\Sigma w = \lambda w$.
        second: No, because one of its entries is negative.
        third: Yes, because both features have the same variance.
        trap: stationary-is-maximum
        nudge: The two eigenvalues add up to the trace, 2.
        grounds: The eigenvalues add up to 2, so the other is $1 + r$, which is larger.
      two-weights:
        setup: Two features have variance $v$ each, and covariance $c$. We want the variance of $a x_1 + b x_2$.
        line1: With $w = (a, b)$, the variance is $w^\top \Sigma w$.
        line2: Work out its right-hand part, $\Sigma w = (a v + b c, \; a c + b v)$.
        line3: The dot product of that vector with $w$ is $a (a v + b c) + b (a c + b v)$.
        line4: Multiplying out those brackets gives $(a^2 + b^2) v + \square$.
        terms: $a$, $b$ and $c$
        fills: = 2 * a * b * c
        slip: = a * b * c
        guess: = 2 * c
        tool: Each bracket holds one term in $c$
        closing: Each of the two brackets gives one term $a b c$.
        fault: The covariance stands on both sides of the diagonal, so its term appears twice.
        question: When is the result the variance of the projections onto the line along $w$?
        sound: When $a^2 + b^2 = 1$, so that $w$ has length 1.
        lure: For any $w$, since only its direction enters the result.
        second: When $a + b = 1$, so that the sum is an average.
        third: When $c = 0$, so that the features are uncorrelated.
        trap: non-unit-weights
        nudge: Double both weights, which leaves the line as it is.
        grounds: The weighted sum is the position along the line times $\|w\|$, so the two agree when $\|w\| = 1$.
      power-method:
        setup: The components $u_1, u_2$ of $\Sigma$ have eigenvalues $\lambda_1 > \lambda_2 > 0$. We multiply $w = u_1 + u_2$ by $\Sigma$ again and again, $k$ times in all.
        line1: One multiplication gives $\Sigma w = \lambda_1 u_1 + \lambda_2 u_2$.
        line2: Repeating that gives $\Sigma^k w = \lambda_1^k u_1 + \lambda_2^k u_2$.
        line3: Divide that vector by $\lambda_1^k$, which keeps its direction.
        line4: The quotient is $u_1 + \square \cdot u_2$.
        terms: $\lambda_1$, $\lambda_2$ and $k$
        fills: = (lambda2 / lambda1)^k
        slip: = (lambda1 / lambda2)^k
        guess: = lambda2^k
        tool: $p^k / q^k = (p/q)^k$
        closing: The coefficient $\lambda_2^k$ is divided by $\lambda_1^k$.
        fault: The ratio is upside down. It is the larger eigenvalue that is divided out.
        question: Why does the direction approach $u_1$?
        sound: The term in $u_2$ shrinks in relation to the term in $u_1$.
        lure: The powers of the smaller eigenvalue always tend to 0.
        second: Multiplying by $\Sigma$ turns $u_2$ itself towards $u_1$.
        third: The starting vector is closer to $u_1$ than to $u_2$.
        nudge: Try the eigenvalues 4 and 2.
        grounds: Both terms may grow, but the second shrinks against the first, because $\lambda_2 < \lambda_1$.
      added-noise:
        setup: A signal has covariance matrix $\Sigma$, with an eigenvector $u$ of eigenvalue $\lambda$. Each feature gets its own independent noise of standard deviation $s$. We want the new eigenvalue.
        line1: The noise has the covariance matrix $s^2 I$.
        line2: Adding that to the signal's gives $\Sigma + s^2 I$.
        line3: Applying that sum to $u$ gives $\Sigma u + s^2 u$.
        line4: By the eigenvector equation, that vector is $\square \cdot u$.
        terms: $\lambda$ and $s$
        fills: = lambda + s^2
        slip: = lambda + s
        guess: = lambda * s^2
        tool: $\Sigma u = \lambda u$
        closing: Replace $\Sigma u$ by $\lambda u$, and take out $u$.
        fault: It is variances that add, and the noise has variance $s^2$.
        question: Why may the two covariance matrices be added?
        sound: The noise is uncorrelated with the signal.
        lure: Covariance matrices add for any two random vectors.
        second: The noise is much smaller than the signal.
        third: Both of the matrices are symmetric and square.
        nudge: Expand the variance of a sum of two variables.
        grounds: The covariance of a sum also has cross terms, and independence makes them zero.

distinct_by: proof

text: |
  \val{setup} The lines of the derivation are shuffled below, and one has a gap, shown as $\square$.

steps:
  order:
    title: Order of the lines
    ask: Put the lines in order, so that each takes up the result of the one before.
    hints:
      - Find the line that needs nothing but the statement, and follow its result.
      - Each later line names something that only the line before it has produced.
      - Start with this line. \val{line1}
    kind: ordering
    options:
      first: \val{line1}
      second: \val{line2}
      third: \val{line3}
      fourth: \val{line4}
    say: In order, the lines read as follows. \val{line1} \val{line2} \val{line3} \val{line4}
    value: '["first", "second", "third", "fourth"]'
    points: 2
    mistakes:
      result-used-early:
        value: '["first", "third", "second", "fourth"]'
        title: Result used before it is found
        why: The middle lines are exchanged, so one of them uses a result that has not been found yet.
        tempts: Every line is true, so any order seems to read well.
        wrong: Set the gradient to zero, and then work it out.
        right: Work out the gradient, and then set it to zero.
  missing:
    title: The gap
    ask: What belongs in the gap? Write it in terms of \val{terms}.
    hints:
      - Carry out the move that the line describes, on the result of the line before it.
      - \val{tool}.
      - Go on from this line. \val{line3}
    kind: expression
    positive: [lambda, lambda1, lambda2, lambda3, a, n, s]    # so that equal powers and 1/|a| are accepted
    say: \val{closing}
    symbol: \square
    formula: none
    working: none
    value: fills
    points: 2
    room: 2
    mistakes:
      slip-in-last-line:
        value: slip
        title: Slip in the last move
        why: \val{fault}
        tempts: The result looks like a familiar formula, so the move is not carried out.
        wrong: \val{line4} The gap is $\val{slip}$.
        right: \val{line4} The gap is $\val{fills}$.
      move-not-made:
        value: guess
        title: Not what the line before gives
        why: This does not follow from the line before. \val{closing}
        tempts: It is built from the right quantities.
        wrong: \val{line4} The gap is $\val{guess}$.
        right: \val{line4} The gap is $\val{fills}$.
  reason:
    title: Reason
    ask: \val{question}
    hints:
      - Test each answer on a small example, and keep the one that survives.
      - A sound reason is true in itself, and is also what the derivation relies on.
      - \val{nudge}
    options:
      sound: \val{sound}
      lure: \val{lure}
      second: \val{second}
      third: \val{third}
    say: \val{grounds}
    value: '"sound"'
    mistakes:
      stationary-is-maximum: {value: '"lure"', when: trap == "stationary-is-maximum"}
      non-unit-weights:
        value: '"lure"'
        when: trap == "non-unit-weights"
        why: The length of the weights does matter. Doubling them multiplies the variance of the weighted sum by 4.
        wrong: Maximize $u^\top \Sigma u$ over all $u$.
        right: Maximize $u^\top \Sigma u$ over all $u$ with $u^\top u = 1$.
      uncorrelated-as-independent:
        value: '"lure"'
        when: trap == "uncorrelated-as-independent"
        why: Zero covariance is weaker than independence, and it is all that this derivation shows.
        wrong: $\operatorname{Cov}(z_1, z_2) = 0$, so the scores are independent.
        right: $\operatorname{Cov}(z_1, z_2) = 0$, so the scores have no linear relation.

takeaway: A derivation is a chain. Each line makes one move on the line before, and each move rests on a fact that you can name.
