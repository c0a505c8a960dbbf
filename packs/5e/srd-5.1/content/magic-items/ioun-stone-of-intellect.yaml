id: magic-items.ioun-stone-of-intellect
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - target: abilities.int.score
    op: add
    value: max(0, min(2, 20 - abilities.int.base))
    stackKey: source
    when: self.equipped && self.attuned
