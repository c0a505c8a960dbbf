id: magic-items.ring-of-x-ray-vision
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
state:
  used: { type: boolean, default: false }
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.used
    value: { changes: [{ type: setState, entry: self, key: used, value: false }] }
actions:
  - id: look
    tags: [consumable]
    available: self.equipped && self.attuned
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: mark
        kind: changes
        when: '!self.used'
        changes:
          - { type: setState, entry: self, key: used, value: true }
      - id: save
        kind: action
        when: self.used
        use: saving-throw
        params: { ability: "'con'", dc: 15 }
      - id: tire
        kind: changes
        when: self.used && steps.save.result == 'failure'
        changes:
          - { type: adjust, field: conditions.exhaustion, by: 1 }
