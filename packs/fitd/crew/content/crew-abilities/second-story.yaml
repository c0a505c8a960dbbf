id: crew-abilities.second-story
type: crewAbility
effects:
  - { target: engagement.stealth, op: add, value: 1 }
