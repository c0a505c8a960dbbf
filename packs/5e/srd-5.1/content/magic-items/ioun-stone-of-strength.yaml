id: magic-items.ioun-stone-of-strength
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - target: abilities.str.score
    op: add
    value: max(0, min(2, 20 - abilities.str.base))
    stackKey: source
    when: self.equipped && self.attuned
