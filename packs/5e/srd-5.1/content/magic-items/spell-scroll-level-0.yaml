id: magic-items.spell-scroll-level-0
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: common }
computed:
  dc: { type: integer, formula: 13 }
  attack: { type: integer, formula: 5 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 0 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
