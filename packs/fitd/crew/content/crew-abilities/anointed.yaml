id: crew-abilities.anointed
type: crewAbility
effects:
  - { target: members.supernatural.dice, op: add, value: 1 }
