id: magic-items.periapt-of-health
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
immuneTo:
  - id: disease
    items: [conditions.cackle-fever, conditions.sewer-plague, conditions.sight-rot]
    when: self.equipped
