id: features.bard.song-of-rest
type: feature
grantOnly: true
effects:
  - target: songOfRest.die
    op: set
    value: '[1d6, 1d8, 1d10, 1d12][countList([9, 13, 17], x <= self.level)]'
actions:
  - id: song-of-rest
    tags: [feature]
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: healing
        kind: roll
        tags: [healing]
        parts:
          - dice: songOfRest.die
      - id: mend
        kind: action
        use: heal-someone
        params: { amount: 'max(0, steps.healing.total)', other: false }
        participants: { target: participants.target }
