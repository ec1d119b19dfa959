title: PCA inside cross-validation
level: interleaved
tags: [cross-validation, standardizing]

given:
  story:
    one_of:
      clinic: {who: A clinic, things: patients, target: recovery time}
      bank: {who: A bank, things: loans, target: the amount repaid}
      farm: {who: A seed company, things: fields, target: yield}
      garage: {who: A bus company, things: engines, target: fuel use}
  pipeline:
    one_of:
      all-first:
        plan: standardizes all the rows and runs PCA on them. It then splits the scores into folds, and fits a regression on each fold's training rows.
        stages: [scale, pca, model]
        early: [scale, pca]
        reason: The means, the standard deviations and the components were all estimated with the held-out rows included.
      scale-first:
        plan: standardizes all the rows, and then splits them into folds. In each fold it fits PCA and a regression on the training rows.
        stages: [scale, pca, model]
        early: [scale]
        reason: PCA is in the right place, but the held-out rows helped to set the means and standard deviations.
      pca-first:
        plan: takes the logarithm of every value and runs PCA on all the rows, without looking at the target. In each fold it then fits a regression on the scores of the training rows.
        stages: [log, pca, model]
        early: [log, pca]
        reason: PCA needs no target, but its components still depend on the held-out rows.
      fill-first:
        plan: fills each gap with the mean of its whole column, and then splits the rows into folds. In each fold it fits the scaling, PCA and a regression on the training rows.
        stages: [fill, scale, pca, model]
        early: [fill]
        reason: The column means carry values from the held-out rows into the training rows.
      select-first:
        plan: keeps the features that correlate best with the target over all the rows. In each fold it then fits PCA and a regression on the training rows.
        stages: [select, pca, model]
        early: [select]
        reason: The held-out targets helped to choose the features, which can flatter the result badly.
      count-first:
        plan: reads the number of components from a scree plot of all the rows. In each fold it then fits PCA with that number, and a regression, on the training rows.
        stages: [count, pca, model]
        early: [count]
        reason: The number of components is a choice made from data, and the held-out rows took part in it.
      pooled-scaling:
        plan: converts the units by fixed factors, and splits the rows into folds. In each fold it standardizes the training and held-out rows together, and then fits PCA and a regression on the training rows.
        stages: [convert, scale, pca, model]
        early: [convert, scale]
        reason: The scaling is inside the loop, but it is still estimated from the held-out rows too.
      all-inside:
        plan: splits the rows into folds first. In each fold it fits the scaling, PCA and a regression on the training rows, and applies all three to the held-out rows.
        stages: [scale, pca, model]
        early: []
        reason: The held-out rows pass through every stage, but no stage is estimated from them.
      convert-first:
        plan: converts the units in all the rows by fixed factors, and then splits them into folds. In each fold it fits PCA and a regression on the training rows.
        stages: [convert, pca, model]
        early: [convert]
        reason: The conversion uses fixed factors, so doing it first tells the model nothing about the held-out rows.
      log-first:
        plan: takes the logarithm of every value in all the rows. In each fold it then fits the scaling, PCA and a regression on the training rows.
        stages: [log, scale, pca, model]
        early: [log]
        reason: A logarithm treats each value alone, so no row learns anything from another.
      fill-inside:
        plan: splits the rows into folds. In each fold it fills the gaps in all the rows with the training rows' means, and fits PCA and a regression on the training rows.
        stages: [fill, pca, model]
        early: []
        reason: The held-out rows receive the training rows' means, and give nothing back.
      select-inside:
        plan: converts the units in all the rows by fixed factors. In each fold it uses the training rows to pick the features that correlate best with the target, and to fit PCA and a regression.
        stages: [convert, select, pca, model]
        early: [convert]
        reason: The selection uses the target, but only that of the training rows, and the conversion estimates nothing.
      count-inside:
        plan: splits the rows into folds. In each fold it fits PCA on the training rows, keeps enough components for 90% of their variance, and fits a regression on their scores. The number kept differs between folds.
        stages: [count, pca, model]
        early: []
        reason: Each fold makes its own choice from its own training rows. The folds need not agree.
      project-held-out:
        plan: takes logarithms of all the rows. In each fold it fits PCA and a regression on the training rows, and then centres the held-out rows with the training mean and projects them onto the components.
        stages: [log, pca, model]
        early: [log]
        reason: Projecting the held-out rows only uses the components. It does not change them.
  folds: {value: 'pick(4, 5, 6, 8, 10)', symbol: K}
  records: {value: 'folds * 10 * integer(3, 30)', symbol: n}

assume:
  is_integer(folds) and folds >= 2: There must be two or more folds.
  records >= folds and is_integer(records / folds): The number of folds must divide the number of records.
distinct_by: [pipeline, fit_rows]

text: |
  \val{who} predicts \val{target} from measurements on $n = \val{records}$ \val{things}, one to a row,
  and estimates its error by cross-validation with $K = \val{folds}$ equal folds.

  It \val{plan}

steps:
  fixed:
    show: false
    value: '["convert", "log"]'
  leaks:
    title: Leak
    ask: 'True or false: information from the held-out rows leaks into what is fitted.'
    hints:
      - Go through the stages, and ask which rows each one learns from.
      - A stage leaks if it estimates anything, with or without the target, from rows that are later held out.
      - Imagine changing one held-out row. Could the predictions for the other held-out rows change?
    say: \val{reason}
    value: any([stage not in fixed for stage in early])
    mistakes:
      preprocess-before-split: false
      fixed-stage-blamed:
        value: true
        title: Applying a stage taken for fitting it
        why: A stage may be applied to the held-out rows. It leaks only if something is estimated from them.
        tempts: The rule is often shortened to "never touch the held-out rows".
        wrong: The held-out rows were centred with the training mean, so they leaked.
        right: Nothing was estimated from them, so nothing leaked.
  refit:
    title: Stages to refit
    ask: For an honest estimate, which stages must be worked out afresh in every fold?
    hints:
      - Ask of each stage whether it would come out differently on other rows.
      - Every stage that estimates something from data belongs inside the loop.
      - A mean, a component and a coefficient are estimates. A fixed formula is not.
    kind: selection
    options:
      convert: \if{"convert" in stages}{Converting the units}
      log: \if{"log" in stages}{Taking logarithms}
      fill: \if{"fill" in stages}{Filling the gaps}
      select: \if{"select" in stages}{Picking the features}
      scale: \if{"scale" in stages}{Standardizing}
      count: \if{"count" in stages}{Choosing the number of components}
      pca: Finding the components
      model: Fitting the regression
      split: Dealing the rows into folds
    say: |
      Whatever is estimated from data must be estimated again from each fold's training rows. The rows are dealt into folds only once\if{refit != stages}{, and a fixed formula gives the same result wherever it is applied}.
    value: '[stage for stage in stages if stage not in fixed]'
    points: 2
    mistakes:
      preprocess-before-split: '["model"]'
      fixed-stage-refitted:
        value: stages
        title: Fixed formula treated as fitted
        why: A fixed formula estimates nothing, so it can be applied once, before the split.
        tempts: Putting everything inside the loop is safe, so it seems to be required.
        wrong: Logarithms must be taken afresh in every fold.
        right: A logarithm estimates nothing, so it can be taken once.

  held_out:
    title: Rows in one of K folds
    say: Each fold holds out an equal share of the rows.
    symbol: h
    value: records / folds
    mistakes:
      one-row-held-out:
        value: 1
        title: One row held out, not one fold
        why: Only one row was held out. Each round holds out a whole fold, $n / K$ rows.
        tempts: Leave-one-out is the best-known kind of cross-validation.
  fit_rows:
    title: Rows for PCA
    ask: For an honest estimate, from how many rows should each fold's components be found?
    hints: Work out how many rows one fold holds out, and decide whether PCA may see them.
    kind: integer
    say: PCA is part of the model, so it is fitted on the remaining rows alone.
    symbol: m
    value: records - held_out
    valid: 0 < fit_rows <= records
    confirm: The training rows are $K - 1$ folds, $\working{(folds - 1) * held_out == fit_rows}$.
    points: 3
    room: 2
    mistakes:
      preprocess-before-split: records
      held-out-for-training:
        value: held_out
        title: Held-out rows counted
        why: This is the size of the fold that is held out. PCA is fitted on all the others.
        tempts: '"In each fold" sounds like "on the rows of that fold".'

check: rows_in_folds
takeaway: Whatever is estimated from data is part of the model, even without the target. Fit it on the training rows, and only apply it to the rest.
