title: Targets without labels
level: concept
tags: [concepts, sequences]

given:
  tokens: >
    [pick("one", "every", "that", "our"), pick("old", "tired", "young", "clever", "quiet"),
    pick("fox", "pilot", "baker", "heron", "sailor", "cat"), pick("waits", "sleeps", "sings", "returns", "listens"),
    pick("outside", "alone", "today", "upstairs", "again")]
  task:
    one_of:
      next-word:
        aim: predict the next word of a news article
        data: news articles
        target: the next word
        recurrent: true
        labelled: false
        source: Cut an article at any point, and the word after the cut is the target.
      next-character:
        aim: predict the next character of a program
        data: source files
        target: the next character
        labelled: false
        source: Cut a file at any point, and the character after the cut is the target.
      gap-filling:
        aim: fill in a word that has been blanked out of a sentence
        data: complete sentences
        target: the missing word
        labelled: false
        source: Blank out any word of a complete sentence, and keep it as the target.
      next-note:
        aim: predict the next note of a melody
        data: written melodies
        target: the next note
        recurrent: true
        labelled: false
        source: Stop a melody anywhere, and the note that follows is the target.
      punctuation:
        aim: put the commas back into text that has lost them
        data: well-punctuated books
        target: the place of each comma
        recurrent: true
        labelled: false
        source: Delete the commas from a book to make the input, and the book itself shows where they belong.
      colouring:
        aim: colour a greyscale photograph
        data: colour photographs
        target: the colour of each pixel
        labelled: false
        source: Turn a colour photograph grey to make the input, and keep the original as the target.
      next-reading:
        aim: predict a river's level an hour ahead
        data: hourly readings of the level
        target: the later level
        recurrent: true
        labelled: false
        source: For any past hour, the next reading in the log is the target.
      sentence-order:
        aim: tell whether two neighbouring sentences have been swapped
        data: novels
        target: the original order
        labelled: false
        source: Swap some pairs yourself, and you know the target of every pair.
      sentiment:
        aim: tell whether a comment is friendly or hostile
        data: comments, with no ratings
        target: the tone of a comment
        recurrent: true
        labelled: true
        source: No piece of a comment states its tone, so someone must judge it.
      word-classes:
        aim: tag each word as a noun, a verb and so on
        data: plain sentences
        target: the tag of each word
        recurrent: true
        labelled: true
        source: The tags are not written in the sentences, so someone must add them.
      translation:
        aim: translate English sentences into Turkish
        data: English sentences
        target: the Turkish sentence
        recurrent: true
        labelled: true
        source: The English text holds no Turkish, so someone must supply the translations.
      transcription:
        aim: write down what is said in a recording
        data: sound recordings, with no text
        target: the written sentence
        recurrent: true
        labelled: true
        source: A recording holds sound and no spelling, so someone must transcribe it.
      spam:
        aim: tell whether a message is spam
        data: unsorted messages
        target: the class of a message
        labelled: true
        source: A message does not say that it is spam, so someone must mark it.
      species:
        aim: name the species of bird in a photograph
        data: photographs, with no captions
        target: the name of the species
        labelled: true
        source: The name is not among the pixels, so someone must supply it.
      place-names:
        aim: mark which words of a report are names of places
        data: plain reports
        target: the mark on each word
        labelled: true
        source: The names are in the text, but nothing marks them as places, so someone must.
      heartbeats:
        aim: name the disorder that a heart trace shows
        data: traces, with no notes
        target: the diagnosis
        recurrent: true
        labelled: true
        source: A trace holds voltages and no diagnosis, so someone must supply one.

assume:
  len(tokens) >= 2 and len(flatten(tokens)) == len(tokens) and "<eos>" not in tokens: Give two or more words, without the end marker, such as [rain, is, falling].
distinct_by: [task, tokens]

text: |
  A language model reads a sentence one word at a time, and after each word is trained to predict what comes next.
  The marker `<eos>` stands for the end of a sentence. One training sentence is "\each{word in tokens}{\val{word}}{ }".

  A second model, a \if{recurrent == true}{recurrent}{feed-forward} network, is to \val{aim}, by training on inputs paired with targets.
  Its only raw data are \val{data}.

steps:
  targets:
    title: Targets
    ask: List the language model's target after each of the \val{len(tokens)} words, in order.
    hints:
      - The sentence supplies its own targets.
      - The target at position $t$ is the token at position $t + 1$.
      - After "\val{tokens[1]}" comes "\val{tokens[2]}". Go on like that, and do not forget what follows "\val{tokens[len(tokens)]}".
    kind: words
    say: Shift the sentence by one place. The last word is followed by the end marker, so there are as many targets as inputs.
    value: join(tokens[2:], ["<eos>"])
    points: 2
    room: 2
    mistakes:
      targets-not-shifted: tokens
      missing-end-marker: {value: 'tokens[2:]', credit: 0.5}
      targets-wrap-round:
        value: join(tokens[2:], [tokens[1]])
        title: Sentence wrapped round
        why: The sentence does not start again after its last word. The last target is the end marker.
        tempts: Shifting a list often means rotating it.
        wrong: The inputs "we", "left" have the targets "left", "we".
        right: The inputs "we", "left" have the targets "left" and the end marker.
      last-word-skipped:
        value: join(tokens[1:len(tokens) - 1], ["<eos>"])
        title: Marker added without shifting
        why: The end marker is in place, but every other word is still its own target. All of them move by one place.
        tempts: The marker is the visible difference between inputs and targets.
        wrong: The inputs "we", "left" have the targets "we" and the end marker.
        right: The inputs "we", "left" have the targets "left" and the end marker.
  needs_labels:
    title: Need for labels
    ask: 'True or false: the second model needs labels, that is, targets supplied from outside its raw data.'
    hints:
      - Name the target, and ask where it could come from.
      - No labels are needed if a program can make both the input and the target from the raw data.
      - The target is \val{target}. Could a program copy it from the \val{data}?
    say: \val{source}
    value: labelled
    mistakes:
      architecture-decides-labels: {value: not labelled, when: labelled == (recurrent == true)}
      labels-assumed: {value: true, when: not labelled and recurrent == true}
      inferred-for-stated:
        value: false
        when: labelled and recurrent != true
        title: Target that must be inferred
        why: A person can work the target out from the data, but it is not written in them. That work is the labelling.
        tempts: The data do hold everything that is needed to find the answer.
        wrong: The answer can be worked out from the input, so no labels are needed.
        right: No labels are needed only if the target can be copied from the raw data.
  reason:
    title: Reason
    ask: Which statement about the second model is true?
    hints:
      - Judge by the targets, and not by the network.
      - Any network can be trained with labels or without them.
      - Decide whether the raw data already hold \val{target}.
    options:
      inside: A program can copy \val{target} straight from the raw data.
      outside: The raw data do not state \val{target}, so it must be added.
      network: Such a network makes its own targets, whatever the task.
      loss: Such a network needs targets from a person, whatever the task.
    say: What decides is where the targets come from. The kind of network plays no part.
    value: '"outside" if needs_labels else "inside"'
    mistakes:
      architecture-decides-labels: '"loss" if needs_labels else "network"'

check: next_tokens
takeaway: Learning is self-supervised when the targets can be cut from the raw data. That depends on the task, not on the network.
