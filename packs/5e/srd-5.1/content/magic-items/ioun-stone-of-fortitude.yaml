id: magic-items.ioun-stone-of-fortitude
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
effects:
  - target: abilities.con.score
    op: add
    value: max(0, min(2, 20 - abilities.con.base))
    stackKey: source
    when: self.equipped && self.attuned
