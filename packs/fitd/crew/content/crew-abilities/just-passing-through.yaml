id: crew-abilities.just-passing-through
type: crewAbility
effects:
  - { target: downtime.heat, op: add, value: -1 }
  - { target: members.passing.dice, op: add, value: 1, when: heat.current <= 4 }
