id: crew-abilities.forged-in-the-fire
type: crewAbility
effects:
  - { target: members.resistance.dice, op: add, value: 1 }
