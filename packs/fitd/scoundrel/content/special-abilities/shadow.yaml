id: special-abilities.shadow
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
        # The armor covers one push. Any more on the same roll still cost stress.
        - { type: adjust, field: stress.current, by: (flags.pushes - 1) * 2, when: flags.pushes > 1 }
actions:
  - use: use-special-armor
