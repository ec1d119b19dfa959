title: Shapes of the arrays in PCA, from a table
level: computation
tags: [shapes]
alternative_to: reduce/shapes

given:
  story:
    one_of:
      customers: {setting: A shop describes each of, things: customers}
      songs: {setting: A radio station describes each of, things: songs}
      soils: {setting: A survey describes each of, things: soil samples}
      flights: {setting: An airline describes each of, things: flights}
  features: {value: '20 * integer(5, 45)', symbol: D}
  records: {value: '1000 * (ceil(features / 1000) + integer(1, 60))', symbol: N}
  k: max(1, min(5 * integer(1, 19), features - 1, records - 1))

assume:
  is_integer([features, records, k]) and 1 <= k <= min(features, records): The sizes are whole numbers, with k from 1 up to the number of features and of records.
require:
  - k < features < records

text: |
  \val{setting} $N = \val{records}$ \val{things} by a record of $D = \val{features}$ features,
  and PCA keeps $k = \val{k}$ components. Give every shape as (rows, columns).

steps:
  mean_length: {like: reduce/shapes}
  covariance_shape: {like: reduce/shapes}
  projection_shape: {like: reduce/shapes}
  factor_shapes: {like: reduce/shapes}
  product_shape: {like: reduce/shapes}
  score_shape: {like: reduce/shapes}

check: shapes_in_pca
takeaway: More records make the estimates better, but leave the mean, the covariance matrix and the components the same size.
