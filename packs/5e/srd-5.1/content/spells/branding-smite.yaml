id: spells.branding-smite
type: spell
fields:
  level: 2
  school: evocation
  classes: [paladin]
  castingTime: bonus-action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  applied: true
  upcasts: true
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: '(max(2, self.castSlot))d6'
    tags: [damage.radiant]
    stackKey: source
    scope: applied
  - target: { steps: [damage.weapon] }
    op: changes
    value:
      changes:
        - { type: toggleEffect, applied: { where: item.id == @spells.branding-smite }, active: false }
    scope: applied
