id: metamagic.empowered-spell
type: metamagic
effects:
  - { target: sorcery.empowered, op: set, value: true }
  # Rerolls the lowest dice that fall below their average.
  - target: { rolls: [damage.spell] }
    op: rollModifier
    value:
      kind: reroll
      below: floor(maxOf(dieOf(params.dice)) / 2)
      once: true
      count: max(1, abilities.cha.mod)
    when: situational.empoweredSpell && has(params.first) && params.first
  - target: { steps: [spell-cast] }
    op: changes
    when: situational.empoweredSpell && has(action.item.damage)
    value:
      changes:
        - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 1 }
