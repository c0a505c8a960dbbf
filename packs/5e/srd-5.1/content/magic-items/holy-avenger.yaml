id: magic-items.holy-avenger
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic, attunement.paladin]
fields:
  kind: weapon
  rarity: legendary
  requiresAttunement: true
  attackBonus: 3
  damageBonus: 3
effects:
  - { target: items.bane, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 2d10
    tags: [damage.radiant]
    when: self.attuned && flags.foe in ['fiend', 'undead']
  - { target: items.spellSave, op: add, value: 1, when: self.equipped && self.attuned }
  - target: { rolls: [against-spell] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && self.attuned
