title: True or false about generative models
level: concept
tags: [concepts, density, sampling]

# The fields of a claim are explained in pca/concepts.
given:
  a: {like: pca/concepts}
  b: {like: pca/concepts}
  claim:
    one_of:
      match-the-data:
        statement: A generative model is trained to bring its distribution close to the one that produced the data, although that distribution is unknown.
        holds: true
        recall: The training items are a sample from the distribution of the data.
        nudge: Think how you would model a coin whose bias you do not know.
        explanation: The training items stand in for the unknown distribution. Making them likely under the model pulls the model towards it.
        example: After \val{b} heads in 10 tosses, the most likely model has heads with probability \val{b / 10}, and the true bias was never needed.
        sound: The training items are evidence about the distribution they came from.
        lucky: A large enough finite sample reveals any distribution exactly.
        lure: Fitting a model requires the true density at each training item.
        other: Without class labels, there is nothing for training to optimize.
        caveat: A finite sample gives an estimate, not the exact distribution.
      above-one:
        statement: A correct model of a continuous quantity can have a density of \val{b} at some point.
        holds: true
        trap: density-as-probability
        recall: A density must not be negative, and its integral must be 1.
        nudge: Find the height of a uniform density on a very short interval.
        explanation: A density is probability per unit of length, so it is high wherever the probability is packed into a short stretch.
        example: The uniform density on an interval of length $1/\val{b}$ has height \val{b} and area 1.
        sound: It is the area under a density that must be 1, not its height.
        lucky: The area under a density may be any positive number.
        lure: The density at a point is the probability of that point.
        other: A curve that rises above 1 encloses an area above 1.
        caveat: The area under a density is exactly 1.
      novelty:
        statement: A model that can evaluate its density can be used to flag unusual items, without having seen any example labelled as unusual.
        holds: true
        recall: A fitted density is high where items like the training data lie.
        nudge: Ask what density a fitted Gaussian gives to a value far from its mean.
        explanation: Flag an item when its density falls below a threshold. That needs only a model of the ordinary items.
        example: Under a Gaussian with mean \val{10 * b} and standard deviation \val{a}, the density at \val{10 * b + 4 * a} is $e^{-8}$ times that at the mean.
        sound: A low density marks a region where the model expects few items.
        lucky: Every item outside the training set is given a density of zero.
        lure: A density can be fitted only to items that carry class labels.
        other: A density can be evaluated only at the items it was trained on.
        caveat: A useful model gives a high density to new items that resemble the training data.
      diversity:
        statement: A generator can be a poor model of its data even though every one of its samples looks real.
        holds: true
        trap: realism-as-fit
        recall: A good model produces each kind of item about as often as the data do.
        nudge: Imagine a generator of digits that writes only one of them, perfectly.
        explanation: Samples must be diverse as well as realistic. A model that leaves out whole kinds of item has the wrong distribution.
        example: If ten digits are equally common and a generator writes only the digit \val{b}, it misses $90\%$ of the data.
        sound: It may produce only a few of the kinds of item that the data hold.
        lucky: Samples can look real only if they are copies of training items.
        lure: If each sample is realistic, the samples have the right distribution.
        other: A model is at its best when it always returns the likeliest item.
        caveat: A sample can be both realistic and new.
      discrete-text:
        statement: A model of the next word can give a probability to each word of its vocabulary, whereas a density for the brightness of a pixel gives positive probability only to ranges of values.
        holds: true
        trap: density-as-probability
        recall: Discrete probabilities are added up, and a density is integrated.
        nudge: Ask what the area under a density is over a single point.
        explanation: Text is modelled as discrete, so each word has its own probability. Brightness is often modelled as continuous, and then any single value has probability zero.
        example: Each of \val{10 * a} equally likely words has probability $1/\val{10 * a}$. A brightness that is uniform from 0 to 1 is below \val{b / 10} with probability \val{b / 10}, and equal to it with probability 0.
        sound: Under a density, a single exact value has probability zero.
        lucky: Under a density, all values of the brightness are equally likely.
        lure: Under a density, the probability of a value is the height there.
        other: Words must be given a density, because there are so many of them.
        caveat: A density can be much higher at some values than at others.
      new-samples:
        statement: A generative model can produce an item that is nowhere in its training set.
        holds: true
        trap: sampling-as-copying
        recall: Sampling draws from the fitted distribution.
        nudge: Fit a Gaussian to two numbers, and ask which values it can return.
        explanation: A fitted distribution can spread probability between and beyond the training items, so its samples can be new.
        example: A Gaussian fitted to \val{10 * b - a} and \val{10 * b + a} has its peak at \val{10 * b}, which is neither of them.
        sound: The fitted distribution can cover more than the training items.
        lucky: No generative model is able to repeat one of its training items.
        lure: Sampling means picking one of the stored training items at random.
        other: A model must give probability zero to whatever it has not seen.
        caveat: A model can repeat a training item, and an overfitted one often does.
      sample-without-score:
        statement: A model can be easy to sample from and yet offer no practical way to compute the density of a given item.
        holds: true
        trap: one-ability-for-all
        recall: One way to sample is to draw random noise and pass it through a function.
        nudge: Compare running such a function once with finding all the noise that leads to one output.
        explanation: Sampling runs the generator forwards once. A density has to account for all the noise that could lead to the item, which may be out of reach.
        example: A function of \val{10 * a} coin tosses is sampled with one run, but the probability of an output may take all $2^{\val{10 * a}}$ cases to find.
        sound: One run gives a sample, but many inputs may lead to the same item.
        lucky: No model can offer both quick sampling and an exact density.
        lure: To draw a sample, a model must first compute that sample's density.
        other: Any function that can be run quickly can also be inverted quickly.
        caveat: Some models offer both; a Gaussian is one.
      word-by-word:
        statement: A model that gives the probability of each next word, and of stopping, always gives a probability to every whole sentence as well.
        holds: true
        recall: $P(A \text{ and } B) = P(A) \, P(B \mid A)$.
        nudge: Apply that rule to one word after another.
        explanation: Multiply the probability of each word given those before it, and then the probability of stopping. Such a model can both sample and score.
        example: If two words and the stop have the probabilities \val{a / 10}, \val{b / 10} and \val{0.5} in turn, the sentence has probability \val{a * b / 200}.
        sound: The probabilities of the successive steps multiply.
        lucky: The probabilities of the successive steps add up.
        lure: Steps can be combined only if the words are independent.
        other: Only a sentence in the training text can have a probability.
        caveat: Adding the steps could give more than 1; they are multiplied.
      memorizing:
        statement: The ideal generative model returns one of its training items, chosen at random, whenever it is sampled.
        holds: false
        trap: sampling-as-copying
        recall: The aim is the distribution that the data came from, of which the training set is only a sample.
        nudge: Ask what probability this model gives to the next real item.
        explanation: Such a model has only memorized. It treats every real item that it has not seen as impossible.
        example: After a fair die shows 1, \val{a} and 6, this model says that the other three faces cannot occur.
        sound: It gives no probability to real items that it has not seen.
        lucky: Its samples would look less realistic than the training items.
        lure: The training set is the whole of the distribution to be learned.
        other: The best fit to the training items is the best fit to new items.
        caveat: Its samples are the training items, so they look perfectly real.
      density-is-chance:
        statement: If a model's density at $x$ is \val{a / 10}, then a sample equals $x$ exactly with probability \val{a / 10}.
        holds: false
        trap: density-as-probability
        recall: The probability of an interval is the area under the density over it.
        nudge: Shrink an interval round $x$, and follow its area.
        explanation: A density gives a probability only when it is integrated over a range. A single value has probability zero.
        example: Where the density is steady at \val{a / 10}, an interval of length \val{0.01} has probability \val{a / 1000}, and a shorter one has less.
        sound: A probability is an area, and a single point has no width.
        lucky: The probability of a single point is the square of its density.
        lure: A density is a probability whenever it lies between 0 and 1.
        other: The heights of a density at all of its points add up to 1.
        caveat: A single point has probability zero, whatever its density.
      one-best-method:
        statement: Of two generative methods, the more accurate one can be relied on to train and to sample more quickly too.
        holds: false
        trap: one-ability-for-all
        recall: Accuracy, training time and sampling time are three separate measures.
        nudge: Compare a single Gaussian with a large network as models of photographs.
        explanation: A simple model can be quick and inaccurate, and a rich one accurate and slow. Choosing a method means weighing the three against each other.
        example: A model that refines each sample in \val{100 * a} passes of a network can be more accurate than one that makes a single pass, and takes about \val{100 * a} times as long.
        sound: Greater accuracy can be bought with more computation.
        lucky: The slower of two methods is always the more accurate.
        lure: The time to draw a sample depends only on its size.
        other: A closer fit always takes fewer steps of training.
        caveat: A method can be both slow and inaccurate.
      other-domain:
        statement: A model that is trained well enough on photographs of cats alone can be expected to produce realistic street maps too.
        holds: false
        trap: domain-ignored
        recall: Training moves the model's distribution towards that of the training data.
        nudge: Ask how much probability a perfect model of cat photographs gives to maps.
        explanation: The better the model fits its training domain, the less probability it leaves for anything else.
        example: A Gaussian with mean \val{10 * a} and standard deviation 1 will practically never produce a value near \val{100 * b}.
        sound: Training puts the probability on items like the training data.
        lucky: A model can produce only the very images that it was trained on.
        lure: Longer training spreads the probability evenly over all images.
        other: All images with the same number of pixels have the same density.
        caveat: The model can produce new cats; it is maps that it has no reason to produce.
      likeliest-only:
        statement: To sample correctly from a model, return the item with the highest probability every time.
        holds: false
        trap: realism-as-fit
        recall: In a long run of samples, each item should appear in proportion to its probability.
        nudge: Try this rule on a coin that slightly favours heads.
        explanation: That rule returns the same item for ever. Correct samples are as varied as the distribution is.
        example: If heads has probability \val{b / 10}, about \val{100 - 10 * b} samples in 100 should be tails. This rule gives none.
        sound: Less likely items must appear too, as often as the model says.
        lucky: A correct sampler returns every possible item equally often.
        lure: The likeliest item always holds nearly all of the probability.
        other: Samples are correct whenever their average is the model's mean.
        caveat: Items appear equally often only if the model makes them equally likely.
      raise-everywhere:
        statement: With enough training, a model can raise its density over a whole region without lowering it anywhere else.
        holds: false
        trap: total-not-fixed
        recall: Every density has an integral of 1.
        nudge: Add some area under one part of the curve, and look at the total.
        explanation: The total probability is fixed, so what one region gains, the rest must lose.
        example: If one region's probability rises from \val{a / 10} to \val{b / 10}, that of the rest falls from \val{1 - a / 10} to \val{1 - b / 10}.
        sound: The total probability stays at 1 throughout training.
        lucky: The density at any one item can never rise above 1.
        lure: The total probability grows with the number of training items.
        other: A model with more parameters has more probability to give out.
        caveat: A density can exceed 1; the limit is on its integral.
      low-is-impossible:
        statement: An item whose density under the model is very low cannot have come from the model.
        holds: false
        trap: rare-as-impossible
        recall: Any region with a positive area under the density is sampled now and then.
        nudge: Think about the tails of a Gaussian, over very many samples.
        explanation: A low density is evidence that an item is novel, but no proof. The model's own samples sometimes fall in its tails.
        example: Of \val{10000 * a} Gaussian samples, about \val{27 * a} lie more than three standard deviations from the mean.
        sound: Regions of low density are still sampled now and then.
        lucky: Regions of equal size are sampled equally often, whatever their density.
        lure: A sampler returns only items whose density is above average.
        other: A Gaussian density is zero beyond three standard deviations.
        caveat: Of two regions of equal size, the one with the higher density is sampled more often.
      needs-labels:
        statement: A generative model of images needs a label for each of its training images.
        holds: false
        trap: labels-assumed
        recall: The likelihood of a model is the density that it gives to the training items.
        nudge: Ask what you need in order to fit a Gaussian to some numbers.
        explanation: The model learns the distribution of the images themselves, so they are all that it needs.
        example: A Gaussian fitted to the brightnesses \val{10 * b - a} and \val{10 * b + a} has mean \val{10 * b}, and no label was used.
        sound: How well a model fits the images can be judged from the images alone.
        lucky: A generative model is not fitted to data, so it needs no training.
        lure: Every loss function compares a prediction with a label from a person.
        other: A density is defined only after the items are sorted into classes.
        caveat: The model is fitted to data; those data just need no labels.

distinct_by: claim

text: |
  Consider this claim about generative models.

  *\val{statement}*

steps:
  verdict:
    like: pca/concepts
    mistakes:
      sampling-as-copying: {value: not holds, when: trap == "sampling-as-copying"}
      density-as-probability: {value: not holds, when: trap == "density-as-probability"}
      labels-assumed: {value: not holds, when: trap == "labels-assumed"}
      claim-not-tested: {value: not holds, when: trap == ""}
      realism-as-fit:
        value: not holds
        when: trap == "realism-as-fit"
        title: Samples judged one at a time
        why: Each sample can be plausible while the samples together are wrong. They must be as varied as the data.
        tempts: Quality can be seen in a single sample, and variety cannot.
        wrong: Every sample is plausible, so the distribution is right.
        right: The distribution is right if each kind of item also appears as often as it should.
      one-ability-for-all:
        value: not holds
        when: trap == "one-ability-for-all"
        title: One strength taken for all
        why: Fitting closely, training quickly, sampling quickly and scoring an item are separate abilities. One does not bring the others.
        tempts: For a Gaussian, they are all easy.
        wrong: The model is good at one of these, so it is good at all.
        right: Judge accuracy, speed and the ability to score separately.
      domain-ignored:
        value: not holds
        when: trap == "domain-ignored"
        title: Training domain ignored
        why: A model learns the distribution of its training data, and nothing draws it towards other kinds of item.
        tempts: Its samples are new, so it seems able to invent anything.
        wrong: It makes new images, so it can make any image.
        right: It makes new images of the kind that it was trained on.
      total-not-fixed:
        value: not holds
        when: trap == "total-not-fixed"
        title: Total probability forgotten
        why: A density integrates to 1, so probability can only be moved, never added.
        tempts: Training is described as raising the likelihood.
        wrong: Training raises $p(x)$ for every $x$.
        right: Training raises $p(x)$ near the data, and lowers it elsewhere.
      rare-as-impossible:
        value: not holds
        when: trap == "rare-as-impossible"
        title: Rare taken for impossible
        why: A low density makes an item unusual, not impossible.
        tempts: Low density is the usual test for novelty.
        wrong: $p(x)$ is tiny, so the model cannot produce $x$.
        right: $p(x)$ is tiny, so the model seldom produces items near $x$.
  reason: {like: pca/concepts}

takeaway: A generative model is a distribution fitted to data. Its samples should be new and as varied as the data, and its density has a total area of 1.
