id: spells.heroes-feast
type: spell
fields:
  level: 6
  school: conjuration
  classes: [cleric, druid]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  applied: true
  lingers: true
  effectDice: 2d10
  cures:
    [conditions.poisoned, conditions.cackle-fever, conditions.sewer-plague, conditions.sight-rot]
state:
  hitPoints: { type: integer, default: 0, min: 0 }
effects:
  - { target: { rolls: [save.wis] }, op: rollModifier, value: { kind: advantage }, scope: applied }
  - { target: damage.immunities, op: grant, value: { tag: damage.poison }, scope: applied }
  - target: defenses.conditions
    op: grant
    value: { item: conditions.poisoned }
    scope: applied
  - target: defenses.conditions
    op: grant
    value: { item: conditions.frightened }
    scope: applied
  - { target: hp.max, op: add, value: self.hitPoints, stackKey: source, scope: applied }
immuneTo:
  - { id: poison-and-fear, items: [conditions.poisoned, conditions.frightened], scope: applied }
