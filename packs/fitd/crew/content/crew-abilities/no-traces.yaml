id: crew-abilities.no-traces
type: crewAbility
effects:
  - { target: rep.quiet, op: set, value: true }
  - { target: downtime.rep, op: add, value: 1 }
