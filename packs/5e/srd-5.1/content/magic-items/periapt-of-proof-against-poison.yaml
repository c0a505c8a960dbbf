id: magic-items.periapt-of-proof-against-poison
type: magicItem
tags: [magic]
fields: { rarity: rare }
immuneTo:
  - { id: poisoned, items: [conditions.poisoned], when: self.equipped }
effectsWhen: self.equipped
effects:
  - { target: damage.immunities, op: grant, value: { tag: damage.poison } }
  - target: defenses.conditions
    op: grant
    value: { item: conditions.poisoned }
