id: crew-abilities.death-veil
type: crewAbility
effects:
  - { target: heat.killing, op: set, value: 0 }
