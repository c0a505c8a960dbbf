id: magic-items.arrow-of-slaying
type: template
appliesTo: { type: gear, where: "'ammunition' in item.tags" }
tags: [magic]
fields: { kind: ammunition, rarity: very-rare }
state:
  slays:
    type: enum
    values:
      [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
      monstrosity, ooze, plant, undead]
effects:
  - { target: items.bane, op: add, value: 1, when: self.quantity > 0 }
