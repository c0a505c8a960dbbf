id: spells.irresistible-dance
type: spell
fields:
  level: 6
  school: enchantment
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  recipient: foe
  applied: true
effects:
  - target: { rolls: [attack, save.dex] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - { target: combat.attackersAdvantage, op: set, value: true, scope: applied }
