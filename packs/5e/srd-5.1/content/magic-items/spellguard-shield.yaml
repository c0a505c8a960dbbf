id: magic-items.spellguard-shield
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: very-rare, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.spellSave, op: add, value: 1 }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
  - target: combat.spellAttackersDisadvantage
    op: set
    value: true
