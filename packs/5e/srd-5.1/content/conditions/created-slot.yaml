id: conditions.created-slot
type: condition
state:
  slot: { type: integer, default: 1, min: 1, max: 5 }
effects:
  - { target: spellSlots.level1.max, op: add, value: 1, when: self.slot == 1, scope: applied }
  - { target: spellSlots.level2.max, op: add, value: 1, when: self.slot == 2, scope: applied }
  - { target: spellSlots.level3.max, op: add, value: 1, when: self.slot == 3, scope: applied }
  - { target: spellSlots.level4.max, op: add, value: 1, when: self.slot == 4, scope: applied }
  - { target: spellSlots.level5.max, op: add, value: 1, when: self.slot == 5, scope: applied }
  - target: { steps: [rest.long] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @conditions.created-slot } }
