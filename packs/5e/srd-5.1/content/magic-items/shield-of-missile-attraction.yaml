id: magic-items.shield-of-missile-attraction
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: rare, requiresAttunement: true }
effects:
  - target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0.5
    when: >-
      self.equipped && self.attuned && 'ranged' in incoming.tags && 'weapon' in incoming.tags
      && countList(damage.resistances, x in incoming.tags) == 0
