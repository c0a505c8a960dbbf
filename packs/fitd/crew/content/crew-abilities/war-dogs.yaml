id: crew-abilities.war-dogs
type: crewAbility
effects:
  - { target: war.holdLost, op: set, value: false }
