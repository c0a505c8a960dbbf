id: crew-abilities.pack-rats
type: crewAbility
effects:
  - { target: members.asset.dice, op: add, value: 1 }
