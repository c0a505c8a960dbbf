id: magic-items.spell-scroll-level-8
type: magicItem
tags: [magic]
fields: { kind: scroll, rarity: very-rare, spellLevels: 8 }
choices:
  - { id: spell, from: { type: spell, where: item.level == 8 } }
effects:
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.quantity > 0
    value:
      id: read
      flags: { slot: 8, dc: 18, attack: 10 }
      changes:
        - { type: adjustQuantity, entry: self, by: -1 }
actions:
  - { use: scroll-check, params: { dc: 18 } }
