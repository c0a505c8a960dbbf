id: spells.vampiric-touch
type: spell
fields:
  level: 3
  school: necromancy
  classes: [warlock, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  attack: melee
  damage: 3d6
  damageType: necrotic
  upcastDice: 1
  drains: true
  timing: repeats
