id: spells.shocking-grasp
type: spell
fields:
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  attack: melee
  damage: 1d8
  damageType: lightning
  cantripScaling: true
