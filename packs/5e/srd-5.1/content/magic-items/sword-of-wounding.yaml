id: magic-items.sword-of-wounding
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: rare, requiresAttunement: true }
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: self.attuned
    value: { id: wound, flags: { condition: '@conditions.wound' } }
