id: magic-items.stone-of-good-luck
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
    when: self.attuned
  - { target: { rolls: [save.death] }, op: add, value: 1, stackKey: source, when: self.attuned }
  - target: { fields: { where: "'skill' in item.tags" } }
    op: add
    value: 1
    stackKey: source
    when: self.attuned
  - { target: combat.initiative, op: add, value: 1, stackKey: source, when: self.attuned }
  # Skills and initiative have it in their own numbers.
  - target: { rolls: [check] }
    op: add
    value: 1
    stackKey: source
    when: self.attuned && has(params.ability)
