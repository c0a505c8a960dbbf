id: magic-items.rod-of-absorption
type: magicItem
tags: [magic]
fields: { kind: rod, rarity: very-rare, requiresAttunement: true, maxCharges: 50 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: 0 }
  absorbed: { type: integer, min: 0, max: 50, default: 0 }
effectsWhen: self.equipped && self.attuned
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      self.charges >= 1 && spellcasting.highestSlot >= 1
      && has(action.self.level) && action.item.level > 0 && action.item.level <= 1
    value:
      id: level-1
      flags: { slot: 1 }
      changes:
        - { type: adjustState, entry: self, key: charges, by: -1 }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      self.charges >= 2 && spellcasting.highestSlot >= 2
      && has(action.self.level) && action.item.level > 0 && action.item.level <= 2
    value:
      id: level-2
      flags: { slot: 2 }
      changes:
        - { type: adjustState, entry: self, key: charges, by: -2 }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      self.charges >= 3 && spellcasting.highestSlot >= 3
      && has(action.self.level) && action.item.level > 0 && action.item.level <= 3
    value:
      id: level-3
      flags: { slot: 3 }
      changes:
        - { type: adjustState, entry: self, key: charges, by: -3 }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      self.charges >= 4 && spellcasting.highestSlot >= 4
      && has(action.self.level) && action.item.level > 0 && action.item.level <= 4
    value:
      id: level-4
      flags: { slot: 4 }
      changes:
        - { type: adjustState, entry: self, key: charges, by: -4 }
  - target: { choices: [spell-cost] }
    op: option
    when: >-
      self.charges >= 5 && spellcasting.highestSlot >= 5
      && has(action.self.level) && action.item.level > 0 && action.item.level <= 5
    value:
      id: level-5
      flags: { slot: 5 }
      changes:
        - { type: adjustState, entry: self, key: charges, by: -5 }
actions:
  - id: absorb
    tags: [consumable]
    available: self.equipped && self.attuned && self.absorbed < 50
    params: { level: { type: integer, min: 1, max: 'min(9, 50 - self.absorbed)', default: 1 } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: fill
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: absorbed, by: params.level }
          - type: setState
            entry: self
            key: charges
            value: min(item.maxCharges, self.charges + params.level)
