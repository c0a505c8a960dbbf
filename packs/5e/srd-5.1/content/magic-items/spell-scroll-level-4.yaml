id: magic-items.spell-scroll-level-4
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: rare, spellLevels: 4 }
computed:
  dc: { type: integer, formula: 15 }
  attack: { type: integer, formula: 7 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 4 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 4 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 14 } }
