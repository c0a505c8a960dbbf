id: magic-items.bracers-of-defense
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
effects:
  - target: combat.ac
    op: add
    value: 2
    stackKey: source
    when: >-
      self.equipped && self.attuned && !('armor' in equipment.tags) && !('shield' in equipment.tags)
