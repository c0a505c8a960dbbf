id: features.barbarian.rage
type: feature
grantOnly: true
effects:
  - { target: rage.uses, op: add, value: '2 + countList([3, 6, 12, 17], x <= self.level)' }
  - { target: rage.damage, op: add, value: '2 + countList([9, 16], x <= self.level)' }
  - { target: rage.unlimited, op: set, value: true, when: self.level >= 20 }
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: advantage }
    when: rage.effective
  - target: { rolls: [damage.weapon] }
    op: add
    value: rage.damage
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      rage.effective && 'melee' in roll.tags && 'using.str' in roll.tags && !('thrown' in roll.tags)
  - target: damage.resistances
    op: grant
    value: { tag: damage.bludgeoning }
    when: rage.effective
  - { target: damage.resistances, op: grant, value: { tag: damage.piercing }, when: rage.effective }
  - { target: damage.resistances, op: grant, value: { tag: damage.slashing }, when: rage.effective }
  - target: { steps: [rest.long] }
    op: changes
    when: self.rageSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: rageSpent, value: 0 }
  # No rage outlasts a rest.
  - target: { steps: [rest.short] }
    op: changes
    when: rage.active
    value:
      changes:
        - { type: set, field: rage.active, value: false }
followUps:
  - id: knocked-out
    while: >-
      rage.active && @conditions.unconscious in conditions.active
      && !(life.state == 'dying' && self.level >= 11)
    required: true
    action: end-rage
actions:
  - id: rage
    tags: [feature]
    available: '!rage.active && (rage.unlimited || self.rageSpent < rage.uses)'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: rageSpent, by: 1, when: '!rage.unlimited' }
          - { type: set, field: rage.active, value: true }
      - { id: drop, kind: action, use: end-concentration }
  - id: end-rage
    tags: [feature]
    available: rage.active
    steps:
      - id: calm
        kind: changes
        changes:
          - { type: set, field: rage.active, value: false }
