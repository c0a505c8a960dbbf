id: spells.ray-of-enfeeblement
type: spell
fields:
  level: 2
  school: necromancy
  classes: [warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  attack: ranged
  applied: true
effects:
  # A stat block doesn't name its attack's ability, so its bonus has to tell.
  - target: { rolls: [damage.weapon] }
    op: rollModifier
    value: { kind: multiply, factor: 0.5 }
    stackKey: source
    when: >-
      'using.str' in roll.tags || has(action.item.toHit) && action.item.attack != 'ranged'
      && (abilities.str.mod >= abilities.dex.mod
      || action.item.toHit == abilities.str.mod + proficiency.bonus)
    scope: applied
