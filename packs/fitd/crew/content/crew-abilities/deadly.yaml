id: crew-abilities.deadly
type: crewAbility
effects:
  - { target: members.dotCount, op: add, value: 1 }
  - { target: members.dotRatings, op: grant, value: { formula: "'fitd-scoundrel:ratings.hunt'" } }
  - { target: members.dotRatings, op: grant, value: { formula: "'fitd-scoundrel:ratings.prowl'" } }
  - target: members.dotRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.skirmish'" }
