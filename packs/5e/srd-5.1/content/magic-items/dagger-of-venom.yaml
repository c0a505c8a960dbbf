id: magic-items.dagger-of-venom
type: template
appliesTo: { type: weapon, where: item.id == @weapons.dagger }
tags: [magic]
fields: { kind: weapon, rarity: rare, attackBonus: 1, damageBonus: 1 }
state:
  coated: { type: boolean, default: false }
  poisonUsed: { type: boolean, default: false }
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.coated
    value:
      id: venom
      flags:
        dice: 2d10
        damageType: "'poison'"
        save: "'con'"
        dc: 15
        condition: '@conditions.poisoned'
      changes:
        - { type: setState, entry: self, key: coated, value: false }
  - { target: magicItems.awaitingDawn, op: add, value: 1, when: self.poisonUsed }
  - target: { steps: [dawn] }
    op: changes
    when: self.poisonUsed
    value: { changes: [{ type: setState, entry: self, key: poisonUsed, value: false }] }
  - target: { steps: [rest.short] }
    op: changes
    when: self.coated
    value: { changes: [{ type: setState, entry: self, key: coated, value: false }] }
actions:
  - id: coat
    tags: [consumable]
    available: self.equipped && !self.poisonUsed
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: coat
        kind: changes
        changes:
          - { type: setState, entry: self, key: poisonUsed, value: true }
          - { type: setState, entry: self, key: coated, value: true }
