title: True or false about reducing dimension
level: concept
tags: [concepts, features, reconstruction]

# The fields of a claim are explained in pca/concepts.
given:
  a: {like: pca/concepts}
  b: {like: pca/concepts}
  claim:
    one_of:
      plotting:
        statement: Records with \val{10 * b} features can be drawn as a scatter plot of their first two scores, but points that look close there may be far apart in the data.
        holds: true
        trap: reduction-loses-nothing
        recall: A squared distance is the sum of the squared differences along all the components.
        nudge: Take two records that differ only along the third component.
        explanation: A plot has room for two or three coordinates, which is one reason to reduce. Differences along all the other components are then invisible.
        example: The score vectors $(1, 2, 0)$ and $(1, 2, \val{b})$ are plotted at the same spot, and are \val{b} apart.
        sound: The plot leaves out any difference along the later components.
        lucky: Projecting onto two components makes some of the distances longer.
        lure: Projecting onto orthonormal components keeps every distance.
        other: All records have the same scores on the later components.
        caveat: An orthogonal projection can shorten a distance, but never lengthens one.
      denoising:
        statement: If a signal lies along one known direction, and noise has the same variance in every direction, then projecting onto that direction keeps the signal and lessens the noise.
        holds: true
        recall: Projecting keeps the part of a vector along the direction, and removes the rest.
        nudge: Ask what the directions that are dropped contain.
        explanation: The other directions hold nothing but noise, so dropping them costs no signal. Only the noise along the kept direction remains.
        example: With \val{b} features and noise of variance \val{a} in each direction, the total noise variance falls from \val{a * b} to \val{a}.
        sound: The dropped directions hold noise and none of the signal.
        lucky: The kept direction holds the signal and none of the noise.
        lure: Projecting shrinks the signal and the noise by the same factor.
        other: Projecting piles the noise of all directions onto the kept one.
        caveat: The kept direction still has its own share of the noise.
      latent-factors:
        statement: If \val{10 * b} features are exact linear combinations of \val{a} hidden factors, then \val{a} components are always enough to keep all of the variance.
        holds: true
        recall: The number of nonzero eigenvalues is the dimension of the space that the centred data span.
        nudge: Ask how many independent directions the records can move in.
        explanation: The centred records lie in a space of at most \val{a} dimensions, so every later eigenvalue is zero.
        example: One factor $f$ with the features $(f, \val{a} f, \val{b} f)$ puts every record on one line.
        sound: The centred records span a space of at most \val{a} dimensions.
        lucky: At most \val{a} of the features can have any variance.
        lure: Each feature that varies adds one nonzero eigenvalue.
        other: One component can give weight to only one of the features.
        caveat: All the features can vary; they just cannot vary independently of each other.
      lsi-synonyms:
        statement: After latent semantic indexing (LSI) reduces word counts to a few topics, two documents can be similar although they have no word in common.
        holds: true
        trap: extraction-as-selection
        recall: Each LSI topic is a direction in the space of word counts, with a weight for every word.
        nudge: Think of one text that says "car" and another that says "automobile".
        explanation: Words that appear in the same company get weight in the same topic. Documents that use different ones of them still score on that topic.
        example: A topic with the weights $\val{[0.6, 0.8]}$ on two words gives the counts $\val{[4 * a, 0]}$ and $\val{[0, 3 * a]}$ the same score, \val{2.4 * a}.
        sound: Different words can carry weight in the same topic.
        lucky: LSI looks up each word in a dictionary of synonyms.
        lure: Each topic is a single word, picked for being frequent.
        other: Orthogonal count vectors stay orthogonal under any projection.
        caveat: LSI uses nothing but the table of counts.
      rebuilding:
        statement: If every record can be rebuilt exactly from its short code, then the code has lost nothing that a classifier could have used on those records.
        holds: true
        recall: A classifier is a function of the record.
        nudge: Put the rebuilding step in front of any classifier.
        explanation: Any rule that works on the records also works on the codes, by rebuilding first. That is why rebuilding is a test of a reduction.
        example: Records of the form $(t, \val{a} t)$ can be coded by $t$. The rule $x_2 > \val{a * b}$ becomes $t > \val{b}$.
        sound: A classifier can rebuild the record first, and then go on as before.
        lucky: A code can be rebuilt only if it was fitted with the class labels.
        lure: Fewer numbers must carry less information, whatever the records are.
        other: Two different records can share a code and both be rebuilt exactly.
        caveat: PCA finds codes, and rebuilds from them, without any labels.
      fewer-examples:
        statement: A linear model on \val{a} scores can be determined by fewer examples than a linear model on the \val{10 * b} original features.
        holds: true
        recall: Each example gives one equation for the unknown coefficients.
        nudge: Count the coefficients of each model.
        explanation: Each input needs a coefficient, and it takes at least as many examples as coefficients to determine them.
        example: With an intercept, the two models have \val{a + 1} and \val{10 * b + 1} coefficients.
        sound: With fewer inputs there are fewer coefficients to fit.
        lucky: Reducing the features increases the number of examples.
        lure: The number of examples needed does not depend on the number of inputs.
        other: The model on the scores still fits a free coefficient for every feature.
        caveat: Reducing shortens each example, and leaves their number as it was.
      neighbours:
        statement: Among pixels of equal variance, strong correlation between neighbours lets a few components keep more of the variance than if the pixels were uncorrelated.
        holds: true
        recall: The eigenvalues add up to the sum of the variances, whatever the covariances are.
        nudge: Find the eigenvalues for two pixels with equal variances, with and without a covariance.
        explanation: Correlated neighbours give a band of large entries beside the diagonal of $\Sigma$. Smooth patterns then take most of the variance, so the eigenvalues fall quickly.
        example: Two pixels with variance 10 have the eigenvalues 10 and 10 if uncorrelated, but \val{10 + b} and \val{10 - b} if their covariance is \val{b}.
        sound: Correlation moves variance into the leading eigenvalues.
        lucky: Correlation raises the sum of all the eigenvalues.
        lure: The eigenvalues depend only on the variances of the pixels.
        other: Correlation makes the eigenvalues more nearly equal.
        caveat: The sum of the eigenvalues is the trace, which no covariance affects.
      eigenface-is-image:
        statement: An eigenface, which is a principal component of a set of face images, can always be displayed as an image of the same size.
        holds: true
        trap: records-as-features
        recall: A component is a direction in the space that the records lie in.
        nudge: Count the entries of a component.
        explanation: A component has one weight for each pixel, so it can be folded back into the grid. Light and dark then show which pixels move together, and which oppositely.
        example: Images of \val{10 * b} by \val{10 * a} pixels give eigenfaces with \val{100 * a * b} entries.
        sound: It has one entry for each pixel of an image.
        lucky: It is one of the training images.
        lure: It has one entry for each training image.
        other: It has one entry for each kept score.
        caveat: An eigenface is a pattern of differences from the mean, not a training image.
      fewer-sensors:
        statement: Once PCA has reduced \val{b} sensors to \val{a} scores, some \val{a} of the sensors are always enough to compute those scores.
        holds: false
        trap: extraction-as-selection
        recall: A score is a weighted sum of the centred readings.
        nudge: Ask which readings enter the first score.
        explanation: PCA shortens what is stored, not what is measured. Every sensor with a nonzero weight is still needed.
        example: With $u_1 = \val{[0.6, 0.8]}$, the centred readings $\val{[5 * a, 5]}$ score \val{3 * a + 4}. Without the second sensor they would score \val{3 * a}.
        sound: Each score can depend on the readings of all the sensors.
        lucky: No component can ever give a sensor the weight zero.
        lure: Each kept score is the reading of one of the sensors.
        other: Dropping a component sets the weights of one sensor to zero.
        caveat: A weight can be zero, but PCA does nothing to make it so.
      weak-is-noise:
        statement: A component that explains only $\val{a}\%$ of the variance can hold nothing but noise.
        holds: false
        trap: pve-as-quality
        recall: An eigenvalue says how much the records vary along a direction, and not why.
        nudge: Think of a small but reliable sign of a fault, beside a large harmless swing.
        explanation: Noise often does lie in the weak directions, but that is an assumption about the data. A small, steady difference can be the signal.
        example: Let sound parts be $(\pm \val{b}, 1)$ and faulty ones $(\pm \val{b}, -1)$. The second component has $1/\val{b^2 + 1}$ of the variance, and identifies every fault.
        sound: The size of a variance does not say what caused it.
        lucky: Noise always lies along the strongest components.
        lure: A useful signal always has more variance than the noise has.
        other: PCA orders the components by how well they predict the labels.
        caveat: Noise can lie along any component, strong or weak.
      average-face:
        statement: A mean face and eigenfaces fitted to one group of people can be counted on to rebuild faces from another group equally well.
        holds: false
        trap: reduction-loses-nothing
        recall: A rebuilt face is the mean face plus a combination of the kept eigenfaces.
        nudge: Ask what becomes of a trait that never varied in the training images.
        explanation: The mean and the eigenfaces describe the training faces. In any direction that they do not span, a rebuilt face takes the value of the training average.
        example: With the mean $(0, 0)$ and the one component $(1, 0)$, the record $\val{[a, 0]}$ is rebuilt exactly, and $\val{[a, b]}$ with a squared error of \val{b^2}.
        sound: Traits outside the span of the eigenfaces are replaced by the average.
        lucky: A face that was not in the training set cannot be given any scores.
        lure: Any orthonormal eigenfaces, however few, span all possible images.
        other: The eigenfaces depend on the size of the images, not on who is in them.
        caveat: Any image of the right size can be projected, and so has scores.
      negative-pixels:
        statement: Pixel values are never negative, so an eigenface (a principal component of face images) with both positive and negative entries shows an error in the computation.
        holds: false
        recall: Components describe the centred data, and are orthogonal to each other.
        nudge: Ask whether two vectors with all entries positive can be orthogonal.
        explanation: An eigenface is a way of differing from the mean face. Opposite signs mark pixels of which one brightens as the other darkens.
        example: The two-pixel images $\val{[b + a, b - a]}$ and $\val{[b - a, b + a]}$ have the first component $(1, -1)/\sqrt{2}$.
        sound: An eigenface describes departures from the mean, up or down.
        lucky: The entries of every eigenface must add up to zero.
        lure: Each eigenface is an average of some of the training images.
        other: Features that are never negative cannot have a negative covariance.
        caveat: It is the scores that add up to zero; an eigenface for overall brightness has entries of one sign.
      flat-spectrum:
        statement: Whatever the data, a tenth of the components is enough to keep most of the variance.
        holds: false
        trap: reduction-loses-nothing
        recall: The share that is kept is the sum of the kept eigenvalues over the sum of them all.
        nudge: Try uncorrelated features with equal variances.
        explanation: PCA saves space only when the eigenvalues fall quickly. Uncorrelated features with equal variances offer nothing to save.
        example: If $\Sigma = I$ with \val{10 * a} features, then \val{a} components keep exactly $10\%$.
        sound: When all eigenvalues are equal, each keeps the same small share.
        lucky: A tenth of the components can never keep more than a tenth of the variance.
        lure: Each eigenvalue is at most half as large as the one before it.
        other: The first component always keeps at least half of the variance.
        caveat: The leading tenth keeps at least a tenth of the variance, and often far more.
      rings:
        statement: If one class forms a ring round the other in the plane, a threshold on the first principal component's score will separate them.
        holds: false
        trap: variance-as-separation
        recall: A threshold on a score splits the plane along a straight line.
        nudge: Project both rings onto any line through their centre.
        explanation: On any line, the outer ring reaches past the inner class on both sides. A nonlinear feature, such as the distance from the centre, is needed.
        example: Rings of radius \val{a} and \val{b} about one centre project onto $[-\val{a}, \val{a}]$ and $[-\val{b}, \val{b}]$, in every direction.
        sound: Along any line, the outer class lies on both sides of the inner.
        lucky: It is the second component that separates one ring from another.
        lure: The first score measures a point's distance from the centre.
        other: The first component bends to follow the shape of the data.
        caveat: The second component is a straight direction too, and fails in the same way.
      training-error:
        statement: The number of components with the smallest reconstruction error on the training data is the best one for every purpose.
        holds: false
        trap: pve-as-quality
        recall: The training error is the variance along the components that are dropped.
        nudge: Follow that error as $k$ grows to the number of features.
        explanation: That error never rises with $k$, so it always favours keeping everything. The choice has to weigh error against size, or test the later task.
        example: With the eigenvalues \val{b}, \val{a} and 1, the variance dropped is \val{a + 1}, 1 and 0 for $k = 1, 2, 3$.
        sound: That error is always least when nothing is reduced at all.
        lucky: That error is always least when a single component is kept.
        lure: That error starts to rise once the components only fit noise.
        other: That error includes a penalty for each component that is kept.
        caveat: Each further component lowers the training error, or leaves it as it is.
      few-records:
        statement: With \val{10 * a} images of \val{100 * b} pixels each, PCA can find \val{100 * b} components with nonzero variance.
        holds: false
        recall: The number of nonzero eigenvalues is the dimension of the space that the centred data span.
        nudge: Ask how many directions two points span about their mean, and then three.
        explanation: The centred images add up to zero, so \val{10 * a} of them span at most \val{10 * a - 1} directions. All the other eigenvalues are zero.
        example: Two images differ from their mean along one line, so they give one such component, however many pixels they have.
        sound: The centred images span fewer directions than there are images.
        lucky: The covariance matrix has only one row for each of the images.
        lure: A covariance matrix has a positive eigenvalue for each of its rows.
        other: Each pixel that varies adds one to the rank of the covariance matrix.
        caveat: The covariance matrix has a row for each pixel; it is its rank that the images limit.

distinct_by: claim

text: |
  Consider this claim about dimensionality reduction.

  *\val{statement}*

steps:
  verdict:
    like: pca/concepts
    mistakes:
      extraction-as-selection: {value: not holds, when: trap == "extraction-as-selection"}
      pve-as-quality: {value: not holds, when: trap == "pve-as-quality"}
      variance-as-separation: {value: not holds, when: trap == "variance-as-separation"}
      reduction-loses-nothing: {value: not holds, when: trap == "reduction-loses-nothing"}
      claim-not-tested: {value: not holds, when: trap == ""}
      records-as-features:
        value: not holds
        when: trap == "records-as-features"
        why: A component has one entry for each feature, however many records there are.
        wrong: A component has one entry for each record.
        right: A component has one entry for each feature.
  reason: {like: pca/concepts}

takeaway: A reduction keeps what its components can express, and nothing else. Whether that is enough depends on the data and on the task.
