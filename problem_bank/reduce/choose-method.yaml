title: Which method fits
level: concept
tags: [concepts, methods]

# A scenario holds exactly one cue, which `cue` names.
given:
  scenario:
    one_of:
      body-sizes:
        need: A tailor has six measurements of 200 customers, which form one long, straight cloud. She wants the exact direction of greatest variance, and every measurement may contribute.
        fits: pca
        cue: The table is small, the cloud is straight, and nothing is asked for but variance.
      exam-marks:
        need: A school has a small table of marks in eight subjects. It wants the two weighted sums that rebuild the marks with exactly the least squared error.
        fits: pca
        cue: The table is small, and the aim is the least squared error of a linear reconstruction.
      genomes:
        need: A matrix of 30000 people by 80000 genetic markers fits in a server's memory, but a full decomposition is too slow. Close approximations to the first ten components will do.
        fits: randomized
        cue: The matrix is huge but at hand, few components are wanted, and an approximation is allowed.
      photographs:
        need: A large collection of photographs is already loaded in memory. Only the leading 20 of its 50000 components are needed, quickly, and small errors are acceptable.
        fits: randomized
        cue: Only a few of very many components are wanted, and speed matters more than exactness.
      turbine:
        need: A turbine sends new readings every second, without end. The components must be kept up to date, and old readings cannot be stored.
        fits: incremental
        cue: The records arrive as a stream, and are never all at hand.
      archive:
        need: An archive of measurements is far too large for memory. It can be read only once, a few thousand records at a time, and each batch should update the components.
        fits: incremental
        cue: Only one batch of records is in memory at a time.
      questionnaire:
        need: A psychologist wants components of 120 questions that can be given names, so each should involve only a handful of the questions.
        fits: sparse
        cue: Each component should use few features, so that it can be read.
      blood-panel:
        need: A doctor will accept a little less explained variance if each summary score can be computed from just four or five of 60 blood tests.
        fits: sparse
        cue: Most of the weights in each score should be exactly zero.
      rings:
        need: On a plot of two measurements, faulty parts form a ring round the sound ones. An engineer wants a new coordinate along which the two groups lie apart.
        fits: kernel
        cue: One group surrounds the other, so no straight direction separates them.
      crescents:
        need: Two kinds of cell form interlocking crescents. A biologist wants coordinates that follow the curves of these clumps.
        fits: kernel
        cue: The structure is curved, and a straight projection cannot follow it.
      voices:
        need: Three microphones each record a different blend of three people, who talk at once and independently. Each voice is wanted on its own.
        fits: ica
        cue: The recordings are sums of independent signals, and the signals themselves are wanted.
      heartbeats:
        need: Several electrodes each pick up a weighted sum of a mother's heartbeat and her unborn child's. The two are independent and far from Gaussian, and must be pulled apart.
        fits: ica
        cue: Independent signals are superposed, and must be recovered.
      scans-and-tests:
        need: Each patient has a set of brain measurements and a set of memory scores. A researcher wants a weighted sum of each set, such that the two sums agree as closely as possible.
        fits: cca
        cue: There are two views of the same patients, and what they share is wanted.
      sound-and-lips:
        need: Each video clip has features of its sound and features of the speaker's lips. A direction is wanted in each set, so that the two projections rise and fall together.
        fits: cca
        cue: There are two paired views of each clip, and what they share is wanted.
      library:
        need: A library has a table of how often each word occurs in each document. It wants a few topics, so that a search can also find documents that use related words.
        fits: lsi
        cue: The data are counts of words in documents, and topics are wanted.
      complaints:
        need: A firm has counted the words in each of its letters of complaint. It wants to compare the letters by their underlying themes, and not by their exact words.
        fits: lsi
        cue: The data are word counts, and the themes behind them are wanted.

distinct_by: scenario

text: \val{need}

steps:
  method:
    title: Method
    ask: Which method is made for this need?
    hints:
      - Ask what, if anything, stands in the way of ordinary PCA.
      - The other methods answer, in no order, a lack of time, a lack of memory, unreadable weights, curved structure, mixed signals, paired views and text.
      - \val{cue}
    options:
      pca: Ordinary PCA
      randomized: Randomized PCA
      incremental: Incremental PCA
      sparse: Sparse PCA
      kernel: Kernel PCA
      ica: Independent component analysis
      cca: Canonical correlation analysis
      lsi: Latent semantic indexing
    say: \val{cue}
    value: fits
    points: 2
    mistakes:
      variant-confusion:
        value: '"randomized" if fits in ["incremental", "pca"] else "incremental" if fits == "randomized" else "pca" if fits in ["sparse", "cca"] else "sparse"'
        when: fits not in ["kernel", "ica"]
      variance-as-separation: {value: '"pca"', when: fits == "kernel"}
      uncorrelated-as-independent:
        value: '"pca"'
        when: fits == "ica"
        wrong: PCA makes the outputs uncorrelated, so it separates the voices.
        right: Uncorrelated outputs can still be mixtures, so ask for independent ones.
  reason:
    title: How it works
    ask: What does that method do?
    hints:
      - Each statement describes one of the methods.
      - Recall what your method changes about ordinary PCA, whether the aim, the input or the computation.
      - Find the statement that answers this. \val{cue}
    options:
      pca: It fully decomposes the covariance of the given features.
      randomized: It decomposes a small random sketch of the data.
      incremental: It revises its components after each batch of records.
      sparse: It penalizes weights, so that many become zero.
      kernel: It uses dot products of nonlinearly mapped points.
      ica: It makes its outputs as independent as it can.
      cca: It maximizes the correlation of two projections.
      lsi: It truncates the SVD of a table of words by documents.
    say: That is what meets the need here. Each of the other statements describes one of the other methods.
    value: method

takeaway: Start from ordinary PCA, name the one thing that it cannot do here, and choose the method that was made for that.
