title: A kernel in place of a lift
level: computation
tags: [kernel, features]
nice: true
variables: [v1, v2, v3]

given:
  story:
    one_of:
      rings: {setting: Two kinds of seed form one ring inside another on a plot of their measurements.}
      arm: {setting: The readings of a robot's joint sensors lie along a curve.}
      engines: {setting: Healthy engines form a clump that faulty ones surround on every side.}
      tides: {setting: Readings from a harbour's tide gauges trace a loop.}
  quantity:
    one_of:
      distance:
        wanted: the distance between $\phi(x)$ and $\phi(y)$
        route: Its square is $K(x, x) - 2K(x, y) + K(y, y)$
      angle:
        wanted: the angle between $\phi(x)$ and $\phi(y)$
        route: Its cosine is $K(x, y) / \sqrt{K(x, x) \, K(y, y)}$
      midpoint:
        wanted: the length of the average of $\phi(x)$ and $\phi(y)$
        route: Its square is $\frac{1}{4} (K(x, x) + 2K(x, y) + K(y, y))$
      score:
        wanted: the score of $\phi(x)$ along the direction of $\phi(y)$
        route: It is $K(x, y) / \sqrt{K(y, y)}$
  degree: {value: 'pick(2, 2, 3)', once: true, symbol: d}
  shifted: {value: 'degree == 2 and pick(true, true, false)', once: true, hidden: true}
  offset: {value: 'pick(1, 2, 3) if shifted else 0', symbol: c}
  reach: {value: '4 if degree == 2 else 3', hidden: true}
  points: integer_matrix(2, 2, -reach, reach, nonzero=true)

assume:
  len(points) == 2 and len(transpose(points)) <= 3: Give two points with up to three features each, such as [[1, 2], [3, 1]].
  degree in [2, 3, 4]: The degree must be 2, 3 or 4.
  offset >= 0: With a negative offset the formula is not a dot product of lifted points.
require:
  - det(points * transpose(points)) != 0
  - base != 0 and 2 <= abs(base + offset) <= 15

text: |
  \val{setting} To handle the curved shape, kernel PCA uses the kernel
  $K(x, y) = (x^\top y\if{offset != 0}{ + \val{offset}})^{\val{degree}}$. Its lift $\phi$ takes a point $v$ to the vector with the entries
  \each{entry in polynomial_lift([v1, v2, v3][1:len(x)], degree, offset)}{$\val{entry}$}{, }, in that order.
  Two of the points are $x = \val{x}$ and $y = \val{y}$.

steps:
  x: {show: false, value: 'points[1]'}
  y: {show: false, value: 'points[2]'}
  base:
    title: Dot product
    say: The kernel needs only the dot product of the original points.
    symbol: x^\top y
    formula: none
    value: dot(x, y)
  kernel:
    title: Kernel of degree d
    ask: Find $K(x, y)$.
    hints: Take the ordinary dot product first, and put that one number into the kernel.
    say: \if{offset != 0}{Add the offset, and then raise the sum}{Raise it} to the power.
    symbol: K(x, y)
    formula: (x^\top y\if{offset != 0}{ + c})^d
    value: (base + offset)^degree if offset != 0 else base^degree
    points: 2
    room: 2
    mistakes:
      plain-dot-product: base
      offset-outside-power:
        value: base^degree + offset
        when: offset != 0
        title: Offset added after the power
        why: The offset is inside the bracket, so it is added before the power is taken.
        tempts: Powers usually come before sums.
      power-term-by-term:
        value: sum([(a * b)^degree for a, b in zip(x, y)]) + offset^degree if offset != 0 else sum([(a * b)^degree for a, b in zip(x, y)])
        title: Power taken term by term
        why: A power of a sum is not the sum of the powers. That loses the cross terms.
        tempts: Powers do distribute over products.
      power-as-factor:
        value: degree * (base + offset) if offset != 0 else degree * base
        title: Multiplied by the degree
        why: The degree is a power, not a factor.
        tempts: A small raised number is easy to read as a multiplier.
  lift_x:
    title: Lift of the first point
    ask: Find $\phi(x)$.
    hints:
      - Put the point's coordinates into each entry of the lift.
      - The entries are $\val{polynomial_lift([v1, v2, v3][1:len(x)], degree, offset)}$.
      - Take $v = \val{x}$.
    say: Put $v = \val{x}$ into each entry.
    symbol: \phi(x)
    formula: none
    working: none
    value: polynomial_lift(x, degree, offset)
    room: 2
    mistakes:
      lift-weights-dropped:
        value: polynomial_lift(x, degree, offset, power=0)
        title: Weights of the lift left out
        why: The constant factors in the lift are missing. They supply the coefficients of the expanded kernel.
        tempts: The products of the coordinates look like the part that matters.
      lift-weights-squared:
        value: polynomial_lift(x, degree, offset, power=2)
        title: Weights of the lift squared
        why: These are the coefficients of the expanded kernel. Each lifted point carries only their square roots.
        tempts: Expanding the bracket shows the coefficients with no root.
      lift-signs-lost:
        value: polynomial_lift(abs(x), degree, offset)
        title: Signs lost in the lift
        why: A negative coordinate keeps its sign in every odd power.
        tempts: The squares are positive whatever the signs.
  lift_y:
    like: '#lift_x'
    rename: {x: y}
    title: Lift of the second point
    ask: Find $\phi(y)$.
    symbol: \phi(y)
  lifted_dot:
    title: Dot product of the lifts
    ask: From those two vectors, find $\phi(x)^\top \phi(y)$.
    hints: Multiply matching entries and add. The roots pair up.
    say: Multiply matching entries, which clears the roots, and add.
    symbol: \phi(x)^\top \phi(y)
    formula: none
    value: dot(lift_x, lift_y)
    confirm: This is $K(x, y) = \val{kernel}$, found the long way.
    points: 2
    room: 3
  needs_lift:
    title: Need for the lift
    ask: 'True or false: to find \val{wanted}, the lifted vectors have to be worked out.'
    hints:
      - Try to write the quantity with dot products alone.
      - For any two points, $\phi(a)^\top \phi(b) = K(a, b)$, and a squared length is a vector's dot product with itself.
      - See what $K(x, x)$, $K(x, y)$ and $K(y, y)$ tell you about the two lifted vectors.
    say: \val{route}, so values of the kernel are enough.
    value: false
    mistakes:
      lift-thought-necessary:
        value: true
        title: Lift thought to be necessary
        why: Lengths, angles and distances are made of dot products, and the kernel gives those from the original points.
        tempts: The quantity is defined in the lifted space.
        wrong: $\|\phi(x)\|^2$ needs every entry of $\phi(x)$.
        right: $\|\phi(x)\|^2 = K(x, x)$.

check: kernel_by_tensor_power
takeaway: The kernel gives the dot product of \val{len(lift_x)} lifted features from the \val{len(x)} original ones. A method that needs only dot products never has to lift.
