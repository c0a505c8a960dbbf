id: magic-items.giant-slayer
type: template
appliesTo: { type: weapon, where: "'axe' in item.tags || 'sword' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: rare, attackBonus: 1, damageBonus: 1 }
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 2d6
    tags:
      - { formula: flags.damageTags }
    when: flags.foe == 'giant'
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: params.foe == 'giant'
    value: { id: topple, flags: { save: "'str'", dc: 15, condition: '@conditions.prone' } }
