id: magic-items.spell-scroll-level-9
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: legendary, spellLevels: 9 }
computed:
  dc: { type: integer, formula: 19 }
  attack: { type: integer, formula: 11 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 9 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 9 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 19 } }
