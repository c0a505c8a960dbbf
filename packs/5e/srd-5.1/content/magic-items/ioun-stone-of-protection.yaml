id: magic-items.ioun-stone-of-protection
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - { target: combat.ac, op: add, value: 1, stackKey: source, when: self.equipped && self.attuned }
