id: magic-items.spell-scroll-level-5
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: rare, spellLevels: 5 }
computed:
  dc: { type: integer, formula: 17 }
  attack: { type: integer, formula: 9 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 5 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 5 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 15 } }
