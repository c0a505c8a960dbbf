id: magic-items.periapt-of-wound-closure
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: { rolls: [healing.hit-die] }
    op: rollModifier
    value: { kind: multiply, factor: 2 }
    stackKey: source
    when: self.equipped && self.attuned
actions:
  - id: stabilize
    tags: [dying]
    available: self.equipped && self.attuned && hp.current == 0 && deathSaves.failures < 3
    steps:
      - id: steady
        kind: changes
        changes:
          - { type: set, field: deathSaves.successes, value: 0 }
          - { type: set, field: deathSaves.failures, value: 0 }
