# Mistakes in training generative models and sampling from them.

targets-not-shifted:
  title: Targets not shifted
  why: Each token was made its own target, which teaches only copying. The target is the token that comes next.
  tempts: The targets do come from the input itself.
  wrong: The inputs "we", "left" have the targets "we", "left".
  right: The inputs "we", "left" have the targets "left" and the end marker.

missing-end-marker:
  title: End marker left out
  why: The last input has no target. Its target is the end marker, which is how the model learns to stop.
  tempts: No word follows the last one, so there seems to be nothing to predict.
  wrong: The inputs "we", "left" have the one target "left".
  right: The inputs "we", "left" have the targets "left" and the end marker.

architecture-decides-labels:
  title: Labels judged by the network
  why: The kind of network does not decide this. Ask whether the targets can be read off the raw data, or someone must supply them.
  tempts: The best-known sequence models do train on raw text.
  wrong: The model is recurrent, so it needs no labels.
  right: A model needs no labels when its targets are part of the raw data.

variance-for-std:
  title: Variance for the standard deviation
  why: This uses $\sigma^2$ where $\sigma$ belongs. Distances from the mean are measured in standard deviations.
  tempts: The distribution is written with $\sigma^2$ as its parameter.

skip-inverse-cdf:
  title: Uniform draw used as a normal one
  why: The uniform draw was scaled and shifted as it stood. Turn it into a standard normal value first, with $\Phi^{-1}$.
  tempts: It is already a random number, and the result lands near the mean.

sampling-as-copying:
  title: Sampling taken for copying
  why: A generative model draws from a distribution that it has fitted. The aim is new items like the training data, not the training items again.
  tempts: All that the model knows came from the training items.
  wrong: A sample is one of the training items, picked at random.
  right: A sample is a fresh draw from the fitted distribution.

density-as-probability:
  title: Density taken for a probability
  why: A density is probability per unit of length or volume. Only its integral over a region is a probability, and its value may exceed 1.
  tempts: Both are written with a $p$, and for discrete data $p(x)$ is a probability.
  wrong: $p(x) = 4$ is impossible, since a probability is at most 1.
  right: The uniform density on an interval of length $\val{0.25}$ is $4$, and its integral is $1$.

labels-assumed:
  title: Labels assumed to be necessary
  why: Training needs something to measure the model against, but the raw data can supply that themselves.
  tempts: In supervised learning, every target is a label from a person.
  wrong: The model is trained on a loss, so someone must label the data.
  right: A loss can compare the model with the raw data alone.
