id: features.cleric.divine-intervention
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.divineIntervention == 'failed'
    value:
      changes:
        - { type: setState, entry: self, key: divineIntervention, value: "'ready'" }
actions:
  - id: divine-intervention
    tags: [feature]
    available: self.divineIntervention == 'ready'
    results: [answered, failed, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: plea
        kind: roll
        when: self.level < 20
        parts:
          - dice: 1d100
      - id: judge
        kind: branch
        cases:
          - when: has(steps.plea) && steps.plea.total > self.level
            flags: { result: "'failed'" }
        else:
          flags: { result: "'answered'" }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: divineIntervention, value: flags.result }
      - { id: done, kind: outcome, result: flags.result }
  - id: renew
    tags: [feature]
    available: self.divineIntervention == 'answered'
    steps:
      - id: renew
        kind: changes
        changes:
          - { type: setState, entry: self, key: divineIntervention, value: "'ready'" }
