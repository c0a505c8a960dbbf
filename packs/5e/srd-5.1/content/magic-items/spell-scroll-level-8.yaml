id: magic-items.spell-scroll-level-8
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: very-rare, spellLevels: 8 }
computed:
  dc: { type: integer, formula: 18 }
  attack: { type: integer, formula: 10 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 8 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 8 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 18 } }
