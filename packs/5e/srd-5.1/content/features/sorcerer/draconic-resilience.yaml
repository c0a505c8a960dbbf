id: features.sorcerer.draconic-resilience
type: feature
grantOnly: true
effects:
  - { target: hp.max, op: add, value: self.level, when: '!shape.active' }
  - target: combat.ac
    op: set
    value: 13 + abilities.dex.mod
    when: "!('armor' in equipment.tags) && !shape.active"
