id: spells.chill-touch
type: spell
fields:
  level: 0
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  attack: ranged
  damage: 1d8
  damageType: necrotic
  cantripScaling: true
  applied: true
  until: caster-starts
effects:
  - target: { incoming: { fields: [hp.current], tags: [healing] } }
    op: multiply
    value: 0
    scope: applied
  - { target: healing.blocked, op: set, value: true, scope: applied }
