id: magic-items.staff-of-striking
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic]
fields:
  kind: staff
  rarity: very-rare
  requiresAttunement: true
  attackBonus: 3
  damageBonus: 3
  maxCharges: 10
  recharge: 1d6 + 4
  whenSpent: changes
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && self.charges >= 1
    value:
      id: strike-one
      flags: { charges: 1, dice: 'params.critical ? 2d6 : 1d6', damageType: "'force'" }
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && self.charges >= 2
    value:
      id: strike-two
      flags: { charges: 2, dice: 'params.critical ? 4d6 : 2d6', damageType: "'force'" }
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && self.charges >= 3
    value:
      id: strike-three
      flags: { charges: 3, dice: 'params.critical ? 6d6 : 3d6', damageType: "'force'" }
  - target: { steps: [last-charge], from: self }
    op: changes
    when: steps.fate.total == 1
    value:
      changes:
        - { type: removeTemplate, entry: self, template: '@magic-items.staff-of-striking' }
        - { type: setState, entry: self, key: attuned, value: false }
