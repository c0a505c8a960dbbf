id: magic-items.ring-of-protection
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: combat.ac, op: add, value: 1, stackKey: source }
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
  - target: { rolls: [save.death] }
    op: add
    value: 1
    stackKey: source
