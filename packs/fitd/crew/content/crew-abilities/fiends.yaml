id: crew-abilities.fiends
type: crewAbility
effects:
  - { target: rep.turf, op: add, value: wanted.current }
