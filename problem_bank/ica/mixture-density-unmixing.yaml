title: Density of a mixed signal, from the unmixing matrix
level: computation
tags: [density, mixing]
alternative_to: ica/mixture-density
nice: true

given:
  story: {like: ica/mixture-density}
  source: {like: ica/mixture-density}
  unmixing:
    value: invertible_matrix(2, -3, 3, determinants=[2, 4, 5, 8, 10])
    symbol: W
  bounds: {like: ica/mixture-density}
  outside: {like: ica/mixture-density}
  sources: {like: ica/mixture-density}
  point: {value: 'solve_linear(unmixing, sources)', symbol: x}

assume:
  source in ["uniform", "laplace", "exponential"]: The source must be uniform, laplace or exponential.
  det(unmixing) != 0: The unmixing matrix is singular, so the recording has no density.
  len(bounds) == 2 and bounds[1] < bounds[2]: The bounds must be two numbers, the smaller first.
require:
  - unmixing != transpose(unmixing) and is_decimal(point, 2)

text: |
  \val{setting} The sources are recovered from a recording $x$ as $s = Wx$, with
  $$W = \val{unmixing}.$$
  They are independent, and each
  \if{source == "uniform"}{is uniform from $\val{bounds[1]}$ to $\val{bounds[2]}$.}\if{source == "laplace"}{has the Laplace density $p(s_j) = \frac{1}{2} e^{-|s_j|}$.}\if{source == "exponential"}{has the density $p(s_j) = e^{-s_j}$ for $s_j \ge 0$, and zero otherwise.}
  One recording is $x = \val{point}$.

steps:
  unmixed:
    like: ica/mixture-density
    hints: The unmixing matrix takes a recording straight to its sources.
    say: Apply the unmixing matrix to the recording.
    confirm: Solving $Wx = s$ gives back $x = \val{solve_linear(unmixing, unmixed)}$.
    mistakes:
      transposed-matrix: transpose(unmixing) * point
      skip-unmixing: point
  abs_det_w:
    like: ica/mixture-density
    ask: Find $|\det W|$.
    hints: Take the determinant, and drop its sign.
    say: Unmixing multiplies every area by this factor.
    value: abs(det(unmixing))
    also: []
    mistakes:
      inverted-determinant: 1 / abs(det(unmixing))
      signed-determinant: det(unmixing)
  possible: {like: ica/mixture-density}
  source_density: {like: ica/mixture-density}
  density: {like: ica/mixture-density}
  log_density: {like: ica/mixture-density}

check: density_of_mixture
takeaway: $p_x(x) = p_s(Wx) \, |\det W|$, so the unmixing matrix is all that the density needs.
