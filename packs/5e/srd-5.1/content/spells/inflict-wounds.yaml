id: spells.inflict-wounds
type: spell
fields:
  level: 1
  school: necromancy
  classes: [cleric]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  attack: melee
  damage: 3d10
  damageType: necrotic
  upcastDice: 1
