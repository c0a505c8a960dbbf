id: magic-items.figurine-of-wondrous-power-ivory-goats
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 24, rechargeDays: 7, duration: 180, restsWhenEmpty: true }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
  daysLeft: { type: integer, min: 0, default: 0 }
  travailDays: { type: integer, min: 0, default: 0 }
  terrorDays: { type: integer, min: 0, default: 0 }
effects:
  - target: { steps: [dawn] }
    op: changes
    when: self.travailDays > 0
    value: { changes: [{ type: adjustState, entry: self, key: travailDays, by: -1 }] }
  - { target: magicItems.awaitingDawn, op: add, value: 1, when: self.travailDays > 0 }
  - target: { steps: [dawn] }
    op: changes
    when: self.terrorDays > 0
    value: { changes: [{ type: adjustState, entry: self, key: terrorDays, by: -1 }] }
  - { target: magicItems.awaitingDawn, op: add, value: 1, when: self.terrorDays > 0 }
actions:
  - id: traveling
    tags: [consumable]
    available: self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
  - id: travail
    tags: [consumable]
    available: self.travailDays == 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: rest
        kind: changes
        changes:
          - { type: setState, entry: self, key: travailDays, value: 30 }
  - id: terror
    tags: [consumable]
    available: self.terrorDays == 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: rest
        kind: changes
        changes:
          - { type: setState, entry: self, key: terrorDays, value: 15 }
      - { id: apply, kind: action, use: apply-item }
  - id: aura
    scope: applied
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 15, condition: '@conditions.frightened' }
        participants: { target: participants.target }
