id: spells.holy-aura
type: spell
fields:
  level: 8
  school: abjuration
  classes: [cleric]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 30
  recipient: friend
  applied: true
effects:
  - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage }, scope: applied }
  - { target: combat.attackersDisadvantage, op: set, value: true, scope: applied }
auras:
  - id: light
    scope: applied
    size: 30
    affects: allies
    effects:
      - { target: { rolls: [save] }, op: rollModifier, value: { kind: advantage } }
      - { target: combat.attackersDisadvantage, op: set, value: true }
