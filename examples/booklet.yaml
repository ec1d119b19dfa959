title: Practice booklet
instructions: One of every problem in the bank. Try each before you open the key.
ledger: true
formula_card: true
sections:
  - {title: Principal component analysis, problems: {topic: pca}}
  - {title: Independent component analysis, problems: {topic: ica}}
  - {title: Dimensionality reduction, problems: {topic: reduce}}
  - {title: Generative models, problems: {topic: generative}}
