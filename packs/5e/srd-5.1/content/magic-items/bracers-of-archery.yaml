id: magic-items.bracers-of-archery
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - target: proficiencies.weapons
    op: grant
    value: { item: weapons.longbow }
  - target: proficiencies.weapons
    op: grant
    value: { item: weapons.shortbow }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2
    stackKey: source
    tags:
      - { formula: flags.damageTags }
    when: >-
      has(action.item.id) && action.item.id in [@weapons.longbow,
      @weapons.shortbow]
