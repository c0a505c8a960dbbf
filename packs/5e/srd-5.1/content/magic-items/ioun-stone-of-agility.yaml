id: magic-items.ioun-stone-of-agility
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - target: abilities.dex.score
    op: add
    value: max(0, min(2, 20 - abilities.dex.base))
    stackKey: source
    when: self.equipped && self.attuned
