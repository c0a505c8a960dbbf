id: features.fighter.remarkable-athlete
type: feature
effects:
  - { target: untrained.str, op: atLeast, value: ceil(proficiency.bonus / 2) }
  - { target: untrained.dex, op: atLeast, value: ceil(proficiency.bonus / 2) }
  - { target: untrained.con, op: atLeast, value: ceil(proficiency.bonus / 2) }
  - { target: combat.longJump, op: add, value: abilities.str.mod }
