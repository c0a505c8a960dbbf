fields:
  tests.truth: { type: boolean }
  tests.horn: { type: boolean }
  tests.graced: { type: boolean }

contentTypes:
  boon: {}

actions:
  # A boon's rounds are counted on the turns of whoever gave it, or else on its holder's.
  - id: turn-boundary
    tags: [basic]
    clock: turn-boundary
    available: countList(character.applied, has(x.state.rounds)) > 0
    params:
      ended: { type: string, optional: true }
      started: { type: string, optional: true }
    steps:
      - id: count
        kind: changes
        when: has(params.started)
        changes:
          - type: removeEffect
            applied:
              where: >-
                item.type == 'boon' && has(self.rounds) && self.rounds <= 1
                && (self.appliedBy == '' ? character.id : self.appliedBy) == params.started
          - type: adjustState
            applied:
              where: >-
                item.type == 'boon' && has(self.rounds)
                && (self.appliedBy == '' ? character.id : self.appliedBy) == params.started
            key: rounds
            by: -1
