id: features.bard.peerless-skill
type: feature
grantOnly: true
effects:
  - target: checks.addDie
    op: set
    value: true
    when: self.bardicInspirationSpent < bardicInspiration.uses
  - target: { choices: [failed-check] }
    op: option
    when: self.bardicInspirationSpent < bardicInspiration.uses
    value:
      id: add-die
      flags: { die: bardicInspiration.die }
      changes:
        - { type: adjustState, entry: self, key: bardicInspirationSpent, by: 1 }
actions:
  - id: peerless-skill
    tags: [feature]
    available: self.bardicInspirationSpent < bardicInspiration.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: bardicInspirationSpent, by: 1 }
      - id: die
        kind: roll
        parts:
          - dice: bardicInspiration.die
