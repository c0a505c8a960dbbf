id: magic-items.vorpal-sword
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags && item.damageType == 'slashing'" }
tags: [magic, ignores-resistance]
fields:
  kind: weapon
  rarity: legendary
  requiresAttunement: true
  attackBonus: 3
  damageBonus: 3
effectsWhen: self.attuned
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: params.natural == 20
    value: { id: behead, flags: { slays: true } }
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: params.natural == 20
    value: { id: cleave, flags: { dice: 6d8, damageType: "'slashing'" } }
