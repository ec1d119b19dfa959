title: Variance as the direction turns
level: computation
tags: [covariance, eigenvalues]
nice: true

given:
  story:
    one_of:
      mast: {setting: The top of a mast sways in the wind. Its offsets to the east and north have}
      archer: {setting: An archer's arrows land around the centre. Their offsets to the right and upwards have}
      receiver: {setting: A satellite receiver stands still while its fixes wander. Their errors to the east and north have}
      balance: {setting: A patient stands on a balance plate. Their shifts to the right and forwards have}
  legs:
    hidden: true
    value: shuffle(pick([1.5, 2], [3, 4], [4.5, 6], [6, 8], [2.5, 6], [5, 12], [4, 7.5], [1.4, 4.8], [2, 2.1]))
  cosine: {value: 'pick(1, -1) * legs[1]', hidden: true}
  sine: {value: 'pick(1, -1) * legs[2]', hidden: true}
  covariance:
    value: '[[cosine, sine], [sine, -cosine]] + (floor(norm(legs)) + integer(1, 10)) * identity(2)'
    symbol: \Sigma
  angles: sort([pick(0, 90), pick(45, 135), pick(30, 60, 120, 150)])

assume:
  len(covariance) == 2 and is_covariance(covariance): The covariance matrix must be 2×2 and symmetric, with no negative eigenvalue.
  covariance != covariance[1, 1] * identity(2): The variance is the same at every angle, so no angle is best.
  len(angles) >= 1: The angles are a list in degrees, such as [0, 30, 90].

text: |
  \val{setting} the covariance matrix
  $$\Sigma = \val{covariance}.$$
  Let $V(\theta)$ be the variance along the direction $u = (\cos \theta, \sin \theta)$.

steps:
  level:
    title: Constant term
    say: |
      Multiplied out, $u^\top \Sigma u = \Sigma_{11} \cos^2 \theta + \Sigma_{22} \sin^2 \theta + 2 \Sigma_{12} \sin \theta \cos \theta$.
      The two squares are $(1 \pm \cos 2\theta) / 2$, so the constant is the average of the variances.
    symbol: c_0
    value: (covariance[1, 1] + covariance[2, 2]) / 2
    mistakes:
      half-lost:
        value: covariance[1, 1] + covariance[2, 2]
        title: Half lost from the double-angle formula
        why: The half in $\cos^2 \theta = (1 + \cos 2\theta) / 2$ was lost. The constant is the average of the variances, not their total.
        tempts: The total of the variances is the familiar trace.
  swing:
    title: Cosine term
    say: The same identity leaves half their difference in front of $\cos 2\theta$.
    symbol: c_1
    value: (covariance[1, 1] - covariance[2, 2]) / 2
    mistakes:
      swapped-entries:
        value: (covariance[2, 2] - covariance[1, 1]) / 2
        why: The two variances have changed places. At $\theta = 0$ the formula must give the first.
        tempts: It is natural to take the smaller from the larger.
  coefficients:
    title: Coefficients
    ask: Write $V(\theta) = c_0 + c_1 \cos 2\theta + c_2 \sin 2\theta$, and give $c_0$, $c_1$ and $c_2$.
    hints: Multiply out the variance along the direction, then use the double-angle formulas.
    kind: list
    say: Since $2 \sin \theta \cos \theta = \sin 2\theta$, the last coefficient is the covariance itself.
    symbol: (c_0, c_1, c_2)
    formula: (c_0, c_1, \Sigma_{12})
    value: vec(level, swing, covariance[1, 2])
    valid: coefficients[1] > 0
    confirm: $V(0^\circ) = \working{level + swing == covariance[1, 1]}$, the variance of the first feature.
    points: 2
    room: 5
    mistakes:
      cross-term-once: vec(level, swing, covariance[1, 2] / 2)
  c0: {show: false, value: 'coefficients[1]'}
  c1: {show: false, value: 'coefficients[2]'}
  c2: {show: false, value: 'coefficients[3]'}

  doubled:
    title: Cosines and sines
    say: Double each angle, and take the cosine and the sine. Each row holds one pair.
    symbol: (\cos 2\theta, \sin 2\theta)
    working: none
    value: '[[cos(radians(2 * a)), sin(radians(2 * a))] for a in angles]'
    mistakes:
      angle-not-doubled:
        value: '[[cos(radians(a)), sin(radians(a))] for a in angles]'
        title: Angle not doubled
        why: The cosine and sine of $\theta$ were used. The formula takes those of $2\theta$.
        tempts: The angle in the question goes straight into the calculator.
      cosine-and-sine-swapped:
        value: '[[sin(radians(2 * a)), cos(radians(2 * a))] for a in angles]'
        title: Cosine and sine exchanged
        why: The cosine and the sine have changed places. At $0^\circ$ the cosine is 1 and the sine is 0.
        tempts: The same few values serve both, at different angles.
  variances:
    title: Variances at the given angles
    ask: Find $V(\theta)$ at $\theta = \each{a in angles}{\val{a}^\circ}{, }$.
    hints: Double each angle, and put it into the formula.
    kind: list
    say: Put each pair into the formula.
    symbol: V
    formula: c_0 + c_1 \cos 2\theta + c_2 \sin 2\theta
    value: '[c0 + c1 * x + c2 * y for x, y in doubled]'
    valid: min(variances) >= 0
    points: 2
    room: 4

  double_angle:
    title: Doubled angle
    kind: angle
    nice: false
    say: |
      The varying part is the dot product of $(c_1, c_2)$ with $(\cos 2\theta, \sin 2\theta)$, so it is largest when $2\theta$ is the angle of the point $\val{vec(c1, c2)}$.
      \if{c1 < 0}{That lies to the left, so add $180^\circ$ to $\arctan(c_2 / c_1)$.}{\if{c1 > 0}{That is $\arctan(c_2 / c_1)$\if{c2 < 0}{, plus $360^\circ$ to make it positive}.}}
    symbol: 2\theta_{\max}
    formula: none
    working: none
    value: polar_angle(vec(c1, c2))
    mistakes:
      wrong-eigenvector:
        value: polar_angle(vec(-c1, -c2))
        why: This is the direction of least variance. Two angles share each tangent, and the signs of $c_1$ and $c_2$ say which is the maximum.
        tempts: The derivative is zero at both, and a calculator returns only one.
  angle:
    title: Angle of greatest variance
    ask: At which angle, from $0^\circ$ up to $180^\circ$, is the variance greatest?
    hints:
      - Find the doubled angle at which the cosine and sine terms together peak, minding the quadrant. Then halve it.
      - $\tan 2\theta = c_2 / c_1$, with $2\theta$ in the quadrant of the point $(c_1, c_2)$.
      - The point $\val{vec(c1, c2)}$ lies at $2\theta \approx \val{round(double_angle, 1)}^\circ$.
    kind: angle
    period: 180
    nice: false
    say: Halve it.
    symbol: \theta_{\max}
    formula: none
    working: none
    value: double_angle / 2
    points: 2
    room: 4
    mistakes:
      forget-half-angle: double_angle
      angle-in-radians: radians(double_angle / 2)
  amplitude:
    title: Amplitude
    say: At its peak, the varying part equals the length of $(c_1, c_2)$.
    symbol: R
    value: sqrt(c1^2 + c2^2)
    mistakes:
      amplitudes-added:
        value: abs(c1) + abs(c2)
        title: Amplitudes added
        why: The cosine and the sine never peak together. Their joint amplitude is $\sqrt{c_1^2 + c_2^2}$.
        tempts: Each term alone does reach its coefficient.
  max_variance:
    title: Greatest variance
    ask: Find the greatest variance.
    hints: The cosine and sine terms make one wave. Add its amplitude to the constant.
    say: The variance swings this far above its constant term.
    symbol: V_{\max}
    value: c0 + amplitude
    valid: max_variance > 0
    room: 2
    mistakes:
      largest-diagonal-wins: max(diagonal(covariance))

  min_angle:
    title: Angle of least variance
    ask: At which angle, from $0^\circ$ up to $180^\circ$, is the variance least?
    hints:
      - Think how far the direction must turn to take the wave from its peak to its trough.
      - The least variance lies $90^\circ$ from the greatest.
      - The greatest is at about $\val{round(angle, 1)}^\circ$.
    kind: angle
    period: 180
    nice: false
    say: The trough is half a turn of $2\theta$ from the peak, which is a quarter turn of $\theta$.
    symbol: \theta_{\min}
    formula: \theta_{\max} \if{angle < 90}{+}{-} 90^\circ
    working: none
    value: angle + 90 if angle < 90 else angle - 90
    room: 1
    mistakes:
      mirrored-not-turned:
        value: 180 - angle
        title: Direction mirrored, not turned
        why: This is the mirror image of the best direction. The worst is at right angles to it.
        tempts: Changing the sign of the angle sounds like taking its opposite.
  min_variance:
    title: Least variance
    ask: Find the least variance.
    hints: The wave falls as far below the constant as it rises above it.
    say: The variance swings just as far below the constant term.
    symbol: V_{\min}
    value: c0 - amplitude
    also: trace(covariance) - max_variance
    valid: min_variance >= 0
    confirm: $\working{max_variance * min_variance}$ comes to $\val{det(covariance)}$, the determinant, so the two are the eigenvalues of $\Sigma$.
    room: 1
    mistakes:
      diagonal-as-eigenvalues: min(diagonal(covariance))

figures:
  wave:
    alt: The variance against the angle, one full wave from 0 to 180 degrees, with its greatest and least values marked.
    x_label: Angle in degrees
    y_label: Variance
    layers:
      - {mark: path, at: '[t, c0 + c1 * cos(pi * t / 90) + c2 * sin(pi * t / 90)]', over: '[0, 180]', label: variance}
      - {mark: points, at: '[[a % 180, v] for a, v in zip(angles, variances)]', label: given angles}
      - mark: segments
        stroke: dashed
        at: '[[angle, 0], [angle, max_variance], [min_angle, 0], [min_angle, min_variance]]'
        label: greatest and least

check: variance_by_angle
takeaway: As the direction turns, the variance traces one wave. Its peak and trough are the two eigenvalues, a right angle apart.
