id: magic-items.staff-of-withering
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.cleric, attunement.druid, attunement.warlock]
fields: { kind: staff, rarity: rare, requiresAttunement: true, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && self.charges > 0
    value:
      id: wither
      flags:
        charges: 1
        dice: 'params.critical ? 4d10 : 2d10'
        damageType: "'necrotic'"
        unavoidable: true
        save: "'con'"
        dc: 15
        condition: '@conditions.withered'
