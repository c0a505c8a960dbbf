id: crew-abilities.accord
type: crewAbility
effects:
  - { target: rep.turf, op: add, value: 'min(3, allies)' }
