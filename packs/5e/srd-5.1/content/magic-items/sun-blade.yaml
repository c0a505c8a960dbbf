id: magic-items.sun-blade
type: template
appliesTo: { type: weapon, where: item.id == @weapons.longsword }
tags: [magic, finesse]
fields:
  kind: weapon
  rarity: rare
  requiresAttunement: true
  attackBonus: 2
  damageBonus: 2
  damageType: radiant
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 1d8
    tags: [damage.radiant]
    when: self.attuned && flags.foe == 'undead'
  - target: { rolls: [attack], from: self }
    op: add
    value: proficiency.bonus
    when: >-
      @weapons.shortsword in proficiencies.weapons && !(@weapons.longsword in proficiencies.weapons)
