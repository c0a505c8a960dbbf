id: crew-abilities.patron
type: crewAbility
effects:
  - { target: develop.halved, op: set, value: true }
