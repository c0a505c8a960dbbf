id: magic-items.stone-of-good-luck
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effectsWhen: self.attuned
effects:
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: 1
    stackKey: source
  - { target: { rolls: [save.death] }, op: add, value: 1, stackKey: source }
  - target: { fields: { where: "'skill' in item.tags" } }
    op: add
    value: 1
    stackKey: source
  - { target: combat.initiative, op: add, value: 1, stackKey: source }
  # Skills and initiative have it in their own numbers.
  - target: { rolls: [check] }
    op: add
    value: 1
    stackKey: source
    when: has(params.ability)
