id: magic-items.amulet-of-health
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - { target: abilities.con.score, op: atLeast, value: 19, when: self.equipped && self.attuned }
