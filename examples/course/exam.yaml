title: Mixed practice
problems:
  - algebra/linear-system
  - {problem: calculus/chain-rule, form: multiple-choice}
  - {problem: probability/bayes, form: find-the-error, errors: 1}
