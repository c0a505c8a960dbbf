id: spells.spirit-guardians
type: spell
fields:
  level: 3
  school: conjuration
  classes: [cleric]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 15
  save: wis
  saveEffect: half
  damage: 3d8
  damageType: radiant
  upcastDice: 1
  damageChoices: [radiant, necrotic]
  timing: later
auras:
  - id: guardians
    scope: applied
    size: 15
    affects: enemies
    effects:
      - { target: { fields: { where: "'speed' in item.tags" } }, op: multiply, value: 0.5, stackKey: source }
