id: special-abilities.battleborn
type: specialAbility
effects:
  - { target: armor.specialSources, op: add, value: 1 }
  - target: { choices: [push-cost] }
    op: option
    when: '!armor.special'
    value:
      id: special-armor
      changes:
        - { type: set, field: armor.special, value: true }
        # The armor covers one push. A second one on the same roll still costs stress.
        - { type: adjust, field: stress.current, by: 2, when: flags.pushes > 1 }
actions:
  - use: use-special-armor
