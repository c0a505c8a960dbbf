id: magic-items.dragon-slayer
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: rare, attackBonus: 1, damageBonus: 1 }
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 3d6
    tags:
      - { formula: flags.damageTags }
    when: flags.foe == 'dragon'
