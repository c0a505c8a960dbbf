id: magic-items.bracers-of-archery
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: proficiencies.weapons
    op: grant
    value: { item: weapons.longbow }
    when: self.equipped && self.attuned
  - target: proficiencies.weapons
    op: grant
    value: { item: weapons.shortbow }
    when: self.equipped && self.attuned
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2
    stackKey: source
    tags:
      - { formula: flags.damageTags }
    when: >-
      self.equipped && self.attuned && has(action.item.id) && action.item.id in [@weapons.longbow,
      @weapons.shortbow]
