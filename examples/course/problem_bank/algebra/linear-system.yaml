title: Two equations by elimination
given:
  A: invertible_matrix(2, -5, 5)
  solution: {value: 'integer_vector(2, -9, 9, nonzero=true)', hidden: true}
  b: A * solution
require: 0 not in flatten(A)
text: |
  Solve $\val{A[1, 1]}x + \val{A[1, 2]}y = \val{b[1]}$ and $\val{A[2, 1]}x + \val{A[2, 2]}y = \val{b[2]}$.
steps:
  c:
    say: Take $\val{A[1, 1]}$ times the second equation minus $\val{A[2, 1]}$ times the first. This removes $x$ and leaves $cy = r$.
    value: A[1, 1] * A[2, 2] - A[2, 1] * A[1, 2]
  r:
    value: A[1, 1] * b[2] - A[2, 1] * b[1]
    mistakes:
      right-side-unscaled: {value: 'b[2] - b[1]', why: The right-hand sides must be multiplied too.}
      right-sides-added: {value: 'A[1, 1] * b[2] + A[2, 1] * b[1]', why: 'The left sides were subtracted, so subtract the right sides too.'}
  y:
    ask: Find $y$.
    say: Divide by the coefficient.
    value: r / c
    points: 2
  x:
    ask: Find $x$.
    say: Put $y$ back into the first equation.
    value: (b[1] - A[1, 2] * y) / A[1, 1]
    also: (b[2] - A[2, 2] * y) / A[2, 1]
    confirm: In the second equation, $\working{A[2, 1] * x + A[2, 2] * y == b[2]}$.
    mistakes:
      sign-kept: {value: '(b[1] + A[1, 2] * y) / A[1, 1]', why: A term changes sign when it crosses the equals sign.}
takeaway: Whatever is done to one side of an equation is done to the other.
