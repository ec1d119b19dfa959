title: Final
duration: 1 hour 30 minutes
instructions: Take your time.
follow_through: 0.5
sections:
  - title: Solids
    problems:
      - {problem: toy/box, points: 6, given: {height: 7777}}
      - toy/sealed
  - title: The rest
    problems:
      - {pick: 1, from: [toy/descendant, toy/arrow]}
      - extra/loose.yaml
