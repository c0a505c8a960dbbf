id: magic-items.ioun-stone-of-mastery
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
effects:
  - target: proficiency.bonus
    op: add
    value: 1
    stackKey: source
    when: self.equipped && self.attuned
