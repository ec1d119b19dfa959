title: Shapes of the arrays in PCA
level: computation
tags: [shapes, images]

given:
  story:
    one_of:
      digits: {setting: A post office has scanned, things: handwritten digits}
      galaxies: {setting: An observatory has photographed, things: galaxies}
      cells: {setting: A laboratory has photographed, things: blood cells}
      leaves: {setting: A herbarium has scanned, things: leaves}
  image: sample([10, 12, 15, 16, 20, 24, 25, 30, 32, 40, 50, 60], 2)
  records: {value: '1000 * (ceil(product(image) / 1000) + integer(1, 60))', symbol: N}
  k: max(1, min(5 * integer(1, 19), product(image) - 1, records - 1))

assume:
  len(image) == 2 and is_integer(image) and min(image) >= 1: The image is its height and width in pixels, such as [20, 10].
  is_integer([records, k]) and 1 <= k <= min(features, records): The records and k are whole numbers, with k from 1 up to the number of features and of records.
require:
  - k < features < records and k not in image

text: |
  \val{setting} $N = \val{records}$ \val{things}, each as a greyscale image \val{image[1]} pixels high and \val{image[2]} wide.
  Each image is flattened into one record, and PCA keeps $k = \val{k}$ components.
  Give every shape as (rows, columns).

steps:
  features:
    title: Features
    ask: How many features does one record have?
    hints: Flattening lays the rows of pixels end to end.
    kind: integer
    say: Every pixel becomes one feature.
    symbol: D
    formula: \text{height} \cdot \text{width}
    value: image[1] * image[2]
    valid: features >= 1
    room: 1
    mistakes:
      side-not-area: image[1]
      sides-added: image[1] + image[2]
      square-assumed: image[1]^2
  mean_length:
    title: Mean of D features
    ask: How many entries does the mean $\mu$ of the records have?
    hints: Averaging records gives something shaped like one record.
    kind: integer
    say: Averaging over the records leaves one mean for each feature.
    symbol: \text{length of } \mu
    value: features
    room: 1
    mistakes:
      records-as-features: records
      reduced-too-early: k
      one-overall-mean:
        value: 1
        title: One mean for everything
        why: Each feature is averaged on its own, so the mean is a vector and not a single number.
        tempts: The mean of a list is a single number.
  covariance_shape:
    title: Covariance matrix
    ask: What is the shape of the covariance matrix $\Sigma$?
    hints: Ask what one entry of the matrix compares.
    kind: list
    of: integer
    say: There is a covariance for every pair of features, however many records went into it.
    symbol: \text{shape of } \Sigma
    value: vec(features, features)
    room: 1
    mistakes:
      records-as-features: vec(records, records)
      reduced-too-early: vec(k, k)
      shape-of-the-data: vec(records, features)
  projection_shape:
    title: Projection onto k components
    ask: The scores of a record $x$, written as a column, are $y = A(x - \mu)$. What is the shape of $A$?
    hints: A matrix has a column for each number that goes in, and a row for each that comes out.
    kind: list
    of: integer
    say: Each row of $A$ is one component, with a weight for every feature.
    symbol: \text{shape of } A
    value: vec(k, features)
    room: 1
    mistakes:
      transposed-matrix: vec(features, k)
      records-as-features: vec(k, records)
      all-components-kept: vec(features, features)
  factor_shapes:
    title: Factors
    ask: The kept components give the approximation $\Sigma \approx U S U^\top$, with only their eigenvalues on the diagonal of $S$. Give the shapes of $U$, $S$ and $U^\top$, in that order.
    hints: Start with the middle factor. Neighbouring factors must agree on the size that they share.
    kind: list
    of: vector
    say: The columns of $U$ are the kept components, and $S$ has a row and a column for each of them.
    symbol: \text{shapes of } U, S, U^\top
    formula: none
    value: '[[features, k], [k, k], [k, features]]'
    points: 2
    room: 2
    mistakes:
      transposed-matrix: '[[k, features], [k, k], [features, k]]'
      records-as-features: '[[records, k], [k, k], [k, records]]'
      all-components-kept: '[[features, features], [features, features], [features, features]]'
  product_shape:
    title: Product of the factors
    ask: What is the shape of the product $U S U^\top$?
    hints: In a product of matrices, only the two outermost sizes survive.
    kind: list
    of: integer
    say: A product has the rows of its first factor and the columns of its last.
    symbol: \text{shape of } U S U^\top
    formula: none
    value: vec(factor_shapes[1, 1], factor_shapes[3, 2])
    also: covariance_shape
    confirm: That is the shape of $\Sigma$, which it approximates; only the rank has been cut.
    room: 1
    mistakes:
      rank-for-shape:
        value: vec(k, k)
        title: Rank taken for the shape
        why: Keeping $k$ components limits the rank to $k$. The product is still as large as the matrix that it approximates.
        tempts: The approximation is stored in fewer numbers, so it seems to be a smaller matrix.
  score_shape:
    title: Scores of N records
    ask: The rows of $X$ are the centred records. What is the shape of the score matrix $Z = XU$?
    hints: Ask how many scores one record gets, and how many records there are.
    kind: list
    of: integer
    say: Every record keeps its row, which now holds one score for each kept component.
    symbol: \text{shape of } Z
    value: vec(records, k)
    room: 1
    mistakes:
      transposed-matrix: vec(k, records)
      shape-of-the-data: vec(records, features)
      components-for-scores:
        value: vec(features, k)
        title: Components taken for scores
        why: This is the shape of $U$, which holds weights. The scores have a row for each record.
        tempts: Both matrices have a column for each component.

check: shapes_in_pca
takeaway: The mean, the covariance matrix and the components are sized by the features. Only the data and their scores have a row for each record.
