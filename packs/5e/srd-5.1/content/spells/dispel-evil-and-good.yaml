id: spells.dispel-evil-and-good
type: spell
fields:
  level: 5
  school: abjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: caster
  applied: true
  attack: melee
  save: cha
  timing: later
effects:
  - { target: protection.evilAndGood, op: set, value: true, scope: applied }
