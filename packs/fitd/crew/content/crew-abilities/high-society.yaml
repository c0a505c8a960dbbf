id: crew-abilities.high-society
type: crewAbility
effects:
  - { target: downtime.heat, op: add, value: -1 }
  - { target: members.eliteInfo.dice, op: add, value: 1 }
