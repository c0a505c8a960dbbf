id: features.warlock.hurl-through-hell
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.hurlThroughHellUsed
    value:
      changes:
        - { type: setState, entry: self, key: hurlThroughHellUsed, value: false }
actions:
  - id: hurl-through-hell
    tags: [feature]
    available: '!self.hurlThroughHellUsed'
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: hurlThroughHellUsed, value: true }
      - id: damage
        kind: roll
        when: countList(participants.target, x.creature.type == 'fiend') == 0
        tags: [damage]
        parts:
          - { dice: 10d10, tags: [damage.psychic] }
      - id: deal
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: -steps.damage.total
            tags: [damage, damage.psychic, magical]
