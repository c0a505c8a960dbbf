id: features.rogue.second-story-work
type: feature
effects:
  - { target: combat.longJump, op: add, value: abilities.dex.mod }
  - { target: combat.highJump, op: add, value: abilities.dex.mod }
