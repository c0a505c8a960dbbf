id: magic-items.spellguard-shield
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: very-rare, requiresAttunement: true }
effects:
  - { target: items.spellSave, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && self.attuned
  - target: combat.spellAttackersDisadvantage
    op: set
    value: true
    when: self.equipped && self.attuned
