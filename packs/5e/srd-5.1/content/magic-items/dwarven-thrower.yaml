id: magic-items.dwarven-thrower
type: template
appliesTo: { type: weapon, where: item.id == @weapons.warhammer }
tags: [magic, thrown, attunement.dwarf]
fields:
  kind: weapon
  rarity: very-rare
  requiresAttunement: true
  attackBonus: 3
  damageBonus: 3
  normalRange: 20
  longRange: 60
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: "flags.foe == 'giant' ? 2d8 : 1d8"
    tags:
      - { formula: flags.damageTags }
    when: self.attuned && situational.hurled
