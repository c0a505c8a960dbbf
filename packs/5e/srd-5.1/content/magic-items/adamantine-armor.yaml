id: magic-items.adamantine-armor
type: template
appliesTo: { type: armor, where: "item.category in ['medium', 'heavy'] && item.id != @armor.hide" }
tags: [magic]
fields: { kind: armor, rarity: uncommon }
effects:
  - { target: combat.noCriticals, op: set, value: true, when: self.equipped }
