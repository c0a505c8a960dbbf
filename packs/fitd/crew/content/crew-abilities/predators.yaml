id: crew-abilities.predators
type: crewAbility
effects:
  - { target: engagement.murder, op: add, value: 1 }
