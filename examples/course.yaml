name: Unsupervised Learning
institution: Department of Computer Science
term: Spring term
