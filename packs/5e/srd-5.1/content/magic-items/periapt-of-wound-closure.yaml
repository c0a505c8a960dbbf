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
    available: self.equipped && self.attuned && life.state == 'dying'
    steps:
      - { id: steady, kind: action, use: become-stable }
