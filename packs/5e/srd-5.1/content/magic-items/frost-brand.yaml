id: magic-items.frost-brand
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: very-rare, requiresAttunement: true }
effects:
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 1d6
    tags: [damage.cold]
    when: self.attuned
  - target: damage.resistances
    op: grant
    value: { tag: damage.fire }
    when: self.equipped && self.attuned
