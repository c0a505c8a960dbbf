id: crew-abilities.synchronized
type: crewAbility
effects:
  - { target: members.synchronized, op: set, value: true }
