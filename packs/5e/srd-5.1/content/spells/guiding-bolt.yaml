id: spells.guiding-bolt
type: spell
fields:
  level: 1
  school: evocation
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  attack: ranged
  damage: 4d6
  damageType: radiant
  upcastDice: 1
  applied: true
  until: caster-ends
effects:
  - { target: combat.attackersAdvantage, op: set, value: true, scope: applied }
  - { target: combat.illuminated, op: set, value: true, scope: applied }
