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
    recommend: "'colossus-slayer'"
    from:
      options:
        - { id: colossus-slayer, grants: [{ item: features.ranger.colossus-slayer }] }
        - { id: giant-killer, grants: [{ item: features.ranger.giant-killer }] }
        - { id: horde-breaker, grants: [{ item: features.ranger.horde-breaker }] }
  - id: defensive-tactics
    when: self.level >= 7
    recommend: "'multiattack-defense'"
    from:
      options:
        - { id: escape-the-horde, grants: [{ item: features.ranger.escape-the-horde }] }
        - { id: multiattack-defense, grants: [{ item: features.ranger.multiattack-defense }] }
        - { id: steel-will, grants: [{ item: features.ranger.steel-will }] }
  - id: multiattack
    when: self.level >= 11
    recommend: "'volley'"
    from:
      options:
        - { id: volley, grants: [{ item: features.ranger.volley }] }
        - { id: whirlwind-attack, grants: [{ item: features.ranger.whirlwind-attack }] }
  - id: superior-hunters-defense
    when: self.level >= 15
    recommend: "'evasion'"
    from:
      options:
        - { id: evasion, grants: [{ item: features.evasion }] }
        - { id: stand-against-the-tide, grants: [{ item: features.ranger.stand-against-the-tide }] }
        - { id: uncanny-dodge, grants: [{ item: features.rogue.uncanny-dodge }] }
