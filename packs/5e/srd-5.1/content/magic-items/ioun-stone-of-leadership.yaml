id: magic-items.ioun-stone-of-leadership
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - target: abilities.cha.score
    op: add
    value: max(0, min(2, 20 - abilities.cha.base))
    stackKey: source
    when: self.equipped && self.attuned
