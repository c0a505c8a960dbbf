id: subclasses.hunter
type: subclass
fields: { class: classes.ranger }
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [7, 11, 15]
    value:
      changes:
        - type: unchoose
          path:
            entry: self
            choice: >-
              ['ranger-archetype', item.id, self.level == 7 ? 'defensive-tactics'
              : self.level == 11 ? 'multiattack' : 'superior-hunters-defense']
choices:
  - id: hunters-prey
    when: self.level >= 3
    from: { type: hunterTactic, where: item.level == 3 }
    recommend: '@hunter-tactics.colossus-slayer'
  - id: defensive-tactics
    when: self.level >= 7
    from: { type: hunterTactic, where: item.level == 7 }
    recommend: '@hunter-tactics.multiattack-defense'
  - id: multiattack
    when: self.level >= 11
    from: { type: hunterTactic, where: item.level == 11 }
    recommend: '@hunter-tactics.volley'
  - id: superior-hunters-defense
    when: self.level >= 15
    from: { type: hunterTactic, where: item.level == 15 }
    recommend: '@hunter-tactics.evasion'
