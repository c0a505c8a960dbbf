id: magic-items.sword-of-life-stealing
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: rare, requiresAttunement: true }
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned && params.natural == 20 && !(params.foe in ['construct', 'undead'])
    value: { id: drain, flags: { dice: 3d6, damageType: "'necrotic'" } }
  - target: { steps: [weapon-hit], from: self }
    op: changes
    when: flags.damageType == 'necrotic'
    value:
      changes:
        - { type: set, field: hp.temp, value: 'max(hp.temp, steps.power.data.damage)' }
