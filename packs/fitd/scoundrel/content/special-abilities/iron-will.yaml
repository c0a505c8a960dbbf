id: special-abilities.iron-will
type: specialAbility
effects:
  - target: { rolls: [resistance-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: has(params.attribute) && params.attribute.id == @attributes.resolve
