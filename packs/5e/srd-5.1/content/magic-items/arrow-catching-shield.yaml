id: magic-items.arrow-catching-shield
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: rare, requiresAttunement: true }
effects:
  - { target: combat.rangedAc, op: add, value: 2, when: self.equipped && self.attuned }
