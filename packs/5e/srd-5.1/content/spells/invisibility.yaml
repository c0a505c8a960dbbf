id: spells.invisibility
type: spell
fields:
  level: 2
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
  upcasts: true
grants:
  - { item: conditions.invisible, scope: applied }
effects:
  - target: { steps: [attack, spell-cast] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @spells.invisibility } }
        - { type: set, field: concentration.active, value: false, when: self.id == 'concentration' }
    when: "self.id != 'concentration' || self.castSlot <= item.level"
    scope: applied
  - target: { steps: [attack, spell-cast] }
    op: changes
    value:
      changes:
        - { type: toggleEffect, applied: { where: item.id == @spells.invisibility }, active: false }
    when: "self.id == 'concentration' && self.castSlot > item.level"
    scope: applied
