id: special-abilities.tough-as-nails
type: specialAbility
effects:
  - { target: harm.toughAsNails, op: set, value: true }
