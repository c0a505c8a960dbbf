id: magic-items.bag-of-tricks
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 3, recharge: 3, weight: 0.5 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: pull
    tags: [consumable]
    available: self.charges > 0
    params: { color: { type: enum, values: [gray, rust, tan], default: gray } }
    results:
      [weasel, giant-rat, badger, boar, panther, giant-badger, dire-wolf, giant-elk, rat, owl,
       mastiff, goat, giant-goat, giant-boar, lion, brown-bear, jackal, ape, baboon, axe-beak,
       black-bear, giant-weasel, giant-hyena, tiger, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: table, kind: roll, parts: [{ dice: 1d8 }] }
      - id: done
        kind: outcome
        result: >-
          (params.color == 'gray' ? ['weasel', 'giant-rat', 'badger', 'boar', 'panther',
          'giant-badger', 'dire-wolf', 'giant-elk'] : params.color == 'rust' ? ['rat', 'owl',
          'mastiff', 'goat', 'giant-goat', 'giant-boar', 'lion', 'brown-bear'] : ['jackal', 'ape',
          'baboon', 'axe-beak', 'black-bear', 'giant-weasel', 'giant-hyena',
          'tiger'])[steps.table.total - 1]
