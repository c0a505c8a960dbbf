id: special-abilities.calculating
type: specialAbility
effects:
  - { target: downtime.activities, op: add, value: 1 }
