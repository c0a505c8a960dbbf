id: spells.glyph-of-warding
type: spell
fields:
  level: 3
  school: abjuration
  classes: [bard, cleric, wizard]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  save: dex
  saveEffect: half
  damage: 5d8
  damageType: fire
  upcastDice: 1
  damageChoices: [acid, cold, fire, lightning, thunder]
  timing: later
