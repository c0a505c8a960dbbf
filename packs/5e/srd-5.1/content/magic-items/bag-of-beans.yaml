id: magic-items.bag-of-beans
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 12, weight: 0.5 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: carrying.weight, op: add, value: 0.25 * self.charges, when: '!self.stowed' }
actions:
  - id: plant
    tags: [consumable]
    available: self.charges > 0
    results:
      [toadstools, geyser, treant, statue, campfire, shriekers, toads, bulette, tree, eggs, pyramid,
       beanstalk, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: table, kind: roll, parts: [{ dice: 1d100 }] }
      - id: done
        kind: outcome
        result: >-
          ['toadstools', 'geyser', 'treant', 'statue', 'campfire', 'shriekers', 'toads', 'bulette',
          'tree', 'eggs', 'pyramid', 'beanstalk'][countList([1, 10, 20, 30, 40, 50, 60, 70, 80, 90,
          99], x < steps.table.total)]
  - id: dump
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 5d4
          damageType: "'fire'"
          save: "'dex'"
          dc: 15
          half: true
          charges: self.charges
        participants: { target: participants.target }
