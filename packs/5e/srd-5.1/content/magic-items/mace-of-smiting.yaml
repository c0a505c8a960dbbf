id: magic-items.mace-of-smiting
type: template
appliesTo: { type: weapon, where: item.id == @weapons.mace }
tags: [magic]
fields: { kind: weapon, rarity: rare, attackBonus: 1, damageBonus: 1 }
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped }
  - { target: { rolls: [attack], from: self }, op: add, value: 2, when: flags.foe == 'construct' }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 2
    tags:
      - { formula: flags.damageTags }
    when: flags.foe == 'construct'
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: "flags.foe == 'construct' ? 4d6 : 2d6"
    tags:
      - { formula: flags.damageTags }
    multiplied: false
    when: steps.attack.kept[0] == 20
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: params.natural == 20 && params.foe == 'construct'
    value: { id: smite, flags: { slays: true } }
