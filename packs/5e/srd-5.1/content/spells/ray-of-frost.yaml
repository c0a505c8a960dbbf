id: spells.ray-of-frost
type: spell
fields:
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  attack: ranged
  damage: 1d8
  damageType: cold
  cantripScaling: true
  applied: true
  until: caster-starts
effects:
  - { target: combat.speed, op: add, value: -10, stackKey: source, scope: applied }
