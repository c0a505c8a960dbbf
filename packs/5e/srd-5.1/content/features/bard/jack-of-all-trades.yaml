id: features.bard.jack-of-all-trades
type: feature
effects:
  - { target: untrained.str, op: atLeast, value: floor(proficiency.bonus / 2) }
  - { target: untrained.dex, op: atLeast, value: floor(proficiency.bonus / 2) }
  - { target: untrained.con, op: atLeast, value: floor(proficiency.bonus / 2) }
  - { target: untrained.int, op: atLeast, value: floor(proficiency.bonus / 2) }
  - { target: untrained.wis, op: atLeast, value: floor(proficiency.bonus / 2) }
  - { target: untrained.cha, op: atLeast, value: floor(proficiency.bonus / 2) }
