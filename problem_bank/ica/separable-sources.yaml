title: Can these sources be separated?
level: concept
tags: [identifiability]

given:
  story:
    one_of:
      room: {sensors: microphones, signals: sounds}
      scalp: {sensors: electrodes, signals: signals from the brain}
      radio: {sensors: antennas, signals: transmissions}
      ground: {sensors: seismometers, signals: vibrations}
  item:
    hidden: true
    one_of:
      two-peaked: {laws: [laplace, laplace], tried: [none]}
      two-flat: {laws: [uniform, uniform], tried: [standardizing]}
      flat-and-peaked: {laws: [uniform, laplace], tried: [longer recording]}
      switches: {laws: [binary, binary, binary], tried: [whitening]}
      skewed: {laws: [exponential, uniform], tried: [unequal variances]}
      three-kinds: {laws: [laplace, binary, uniform], tried: [none]}
      four-without: {laws: [laplace, uniform, laplace, exponential], tried: [longer recording]}
      one-of-two: {laws: [gaussian, laplace], tried: [none], off_syllabus: true}
      one-of-three: {laws: [uniform, gaussian, binary], tried: [whitening], off_syllabus: true}
      two-gaussian: {laws: [gaussian, gaussian], tried: [none]}
      two-for-longer: {laws: [gaussian, gaussian], tried: [longer recording]}
      two-unequal: {laws: [gaussian, gaussian], tried: [unequal variances]}
      two-whitened: {laws: [gaussian, gaussian], tried: [whitening]}
      three-standardized: {laws: [gaussian, gaussian, gaussian], tried: [standardizing]}
      two-of-three: {laws: [gaussian, laplace, gaussian], tried: [none]}
      two-of-three-longer: {laws: [uniform, gaussian, gaussian], tried: [longer recording]}
      two-of-four: {laws: [binary, gaussian, laplace, gaussian], tried: [whitening]}
  sources: laws
  remedy: tried[1]

assume:
  len(sources) >= 2 and all([law in ["gaussian", "laplace", "uniform", "binary", "exponential"] for law in sources]): Give two or more sources, each gaussian, laplace, uniform, binary or exponential.
  remedy in ["none", "longer recording", "standardizing", "whitening", "unequal variances"]: The remedy must be none, longer recording, standardizing, whitening or unequal variances.
distinct_by: [sources, remedy]

text: |
  An array of \val{len(sources)} \val{sensors} records $x = As$, a mixture of \val{len(sources)} independent \val{signals}.
  The matrix $A$ is invertible, and the values at one time are independent of those at other times. The sources are, in order,
  \each{k, law in zip(range(len(sources)), sources)}{\if{k == len(sources)}{ and }{\if{k > 1}{, }}\if{law == "gaussian"}{Gaussian}\if{law == "laplace"}{Laplace}\if{law == "binary"}{two-valued}\if{law in ["uniform", "exponential"]}{\val{law}}}\if{remedy == "unequal variances"}{, and their variances are all different}.

  An analyst, who knows neither $A$ nor how the sources are distributed, runs ICA on $x$\if{remedy == "longer recording"}{, and can make the recording as long as she likes}\if{remedy == "standardizing"}{ after scaling each channel to variance 1}\if{remedy == "whitening"}{ after whitening it, so that its channels are uncorrelated and have variance 1}.

steps:
  gaussians:
    show: false
    value: count([law == "gaussian" for law in sources])
  separable:
    title: Separable
    ask: 'True or false: with enough data, ICA can give each source an output of its own.'
    hints:
      - Ask whether a different mixing matrix could give exactly the same distribution of recordings.
      - A rotation of two Gaussian sources of equal variance changes nothing. Other distributions show it.
      - \if{gaussians == 0}{None}{Exactly \val{gaussians}} of these sources \if{gaussians > 1}{are}{is} Gaussian.
    say: |
      \if{gaussians == 0}{No source is Gaussian, so any blend of them would leave the outputs dependent, and ICA can detect that.}\if{gaussians == 1}{Only one source is Gaussian. The others can be picked out by their shapes, and it is the one that remains.}\if{gaussians > 1}{Scaled to equal variance, the \val{gaussians} Gaussian sources can be rotated into one another and stay independent Gaussians.\if{gaussians < len(sources)}{ Only what is not Gaussian can be picked out.}}
    value: gaussians <= 1
    mistakes:
      more-data-fixes-gaussian: {value: true, when: 'remedy not in ["none", "whitening"]'}
      uncorrelated-as-independent:
        value: true
        when: remedy in ["none", "whitening"]
        title: Uncorrelated taken for separated
        why: Making the outputs uncorrelated does not separate them. Every rotation of whitened Gaussian sources is uncorrelated too.
      one-gaussian-blamed: {value: false, when: gaussians == 1}
      ambiguity-as-failure: {value: false, when: gaussians == 0}
  case:
    title: Reason
    ask: Which statement is true of these recordings?
    hints:
      - ICA looks for outputs that are independent. Ask how many different ways there are to get them.
      - Independent outputs must be the sources, unless two or more sources are Gaussian.
    options:
      identified: Outputs can be independent only if each holds a single source.
      rotation: Outputs can be independent and still be blends of the sources.
      decorrelation: Outputs that are uncorrelated must each hold a single source.
      hopeless: No matrix at all can turn them into independent outputs.
    say: |
      \if{separable}{Independence pins the sources down here. Zero correlation alone would not, since it survives any rotation of whitened outputs.}{The rotated Gaussian sources are independent too, so ICA has no reason to prefer the true ones.
      \if{remedy == "longer recording"}{More data only measures the same distribution more precisely.}\if{remedy in ["standardizing", "whitening"]}{Preprocessing is one more linear map, and leaves that rotation free.}\if{remedy == "unequal variances"}{Unequal variances do not help, because the unknown $A$ can absorb any scale.}}
    value: '"identified" if separable else "rotation"'
    points: 2
    mistakes:
      uncorrelated-as-independent: '"decorrelation"'
      unmixing-thought-impossible:
        value: '"hopeless"'
        title: Too many solutions taken for none
        why: $A^{-1}$ always gives independent outputs. The question is whether other matrices do as well.
        tempts: Saying that ICA fails sounds as if it finds nothing.
        wrong: With Gaussian sources, no matrix gives independent outputs.
        right: Many matrices do, and the recordings cannot say which is $A^{-1}$.
  ambiguities:
    title: What stays unknown
    ask: Which of these can the analyst never learn from the recordings, however long they are?
    hints:
      - Look for changes to the sources that a change to the mixing matrix would hide.
      - If $C$ is invertible then $As = (AC^{-1})(Cs)$. Which $C$ leave the sources independent?
    kind: selection
    options:
      order: Which source is the first, which the second, and so on
      scale: How large each source is
      sign: Whether a source has been turned upside down
      blend: The values of at least one of the sources, even allowing for its scale and sign
      covariance: The covariance matrix of $x$
    say: |
      Reordering, rescaling or flipping the sources can be undone in the columns of $A$, which leaves $x$ as it was.
      \if{separable}{Nothing else is lost.}{The Gaussian sources are also known only as blends, so their own values are lost.}
    value: '["order", "scale", "sign"] if separable else ["order", "scale", "sign", "blend"]'
    points: 2
    mistakes:
      sign-overlooked:
        value: '[lost for lost in ambiguities if lost != "sign"]'
        title: Sign thought to be known
        why: Flipping a source and its column of $A$ together leaves every recording as it was.
        tempts: A signal and its negative look different when they are plotted.
        wrong: ICA loses the order and the size of the sources, but keeps their signs.
        right: $As = (-A)(-s)$, so the signs are lost too.
      more-data-fixes-gaussian: {value: '["order", "scale", "sign"]', when: not separable}

takeaway: |
  \if{gaussians == 1}{One Gaussian source does no harm, because a rotation needs two.}{ICA works from the shapes of the distributions, and two Gaussian sources have no shape that a rotation would change.}
