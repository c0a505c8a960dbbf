id: spells.arcane-sword
type: spell
fields:
  level: 7
  school: evocation
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  attack: melee
  damage: 3d10
  damageType: force
  timing: repeats
