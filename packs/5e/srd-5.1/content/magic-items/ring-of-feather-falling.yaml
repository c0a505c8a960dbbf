id: magic-items.ring-of-feather-falling
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - { target: combat.featherFall, op: set, value: true, when: self.equipped && self.attuned }
