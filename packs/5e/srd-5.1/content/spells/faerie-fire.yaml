id: spells.faerie-fire
type: spell
fields:
  level: 1
  school: evocation
  classes: [bard, druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  areaShape: cube
  areaSize: 20
  save: dex
  applied: true
effects:
  - { target: combat.attackersAdvantage, op: set, value: true, scope: applied }
  - { target: conditions.invisible, op: set, value: false, scope: applied }
