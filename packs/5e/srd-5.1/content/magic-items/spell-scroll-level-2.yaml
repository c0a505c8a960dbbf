id: magic-items.spell-scroll-level-2
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: uncommon, spellLevels: 2 }
computed:
  dc: { type: integer, formula: 13 }
  attack: { type: integer, formula: 5 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 2 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 2 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 12 } }
