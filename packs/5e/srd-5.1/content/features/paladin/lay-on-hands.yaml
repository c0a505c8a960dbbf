id: features.paladin.lay-on-hands
type: feature
grantOnly: true
effects:
  - { target: layOnHands.pool, op: add, value: 5 * self.level }
  - target: { steps: [rest.long] }
    op: changes
    when: self.layOnHandsSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: layOnHandsSpent, value: 0 }
actions:
  - id: lay-on-hands
    tags: [feature]
    available: self.layOnHandsSpent < layOnHands.pool
    params:
      points: { type: integer, min: 1 }
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: whom
        kind: choice
        when: size(participants.target) == 0
        options: [{ id: me }, { id: other }]
        recommend: "hp.current < hp.max ? 'me' : 'other'"
      - id: draw
        kind: branch
        cases:
          - when: true
            flags: { points: 'min(params.points, layOnHands.pool - self.layOnHandsSpent)' }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: layOnHandsSpent, by: flags.points }
      - id: mend
        kind: action
        use: heal-someone
        params: { amount: flags.points, other: "!has(steps.whom) || steps.whom.picked == 'other'" }
        participants: { target: participants.target }
  - id: cure
    tags: [feature]
    available: self.layOnHandsSpent + 5 <= layOnHands.pool
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: whom
        kind: choice
        when: size(participants.target) == 0
        options: [{ id: me }, { id: other }]
        recommend: "@conditions.poisoned in conditions.active ? 'me' : 'other'"
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: layOnHandsSpent, by: 5 }
      - id: cure
        kind: changes
        each: target
        to: target
        changes:
          - type: removeEffect
            applied: { where: "item.id == @conditions.poisoned || 'disease' in item.tags", limit: 1 }
      - id: cureMine
        kind: changes
        when: has(steps.whom) && steps.whom.picked == 'me'
        changes:
          - type: removeEffect
            applied: { where: "item.id == @conditions.poisoned || 'disease' in item.tags", limit: 1 }
