id: magic-items.ioun-stone-of-insight
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - target: abilities.wis.score
    op: add
    value: max(0, min(2, 20 - abilities.wis.base))
    stackKey: source
    when: self.equipped && self.attuned
