id: magic-items.spell-scroll-level-3
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: uncommon, spellLevels: 3 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 3 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 3, dc: 15, attack: 7 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 13 } }
