id: magic-items.defender
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields:
  kind: weapon
  rarity: legendary
  requiresAttunement: true
  attackBonus: 3
  damageBonus: 3
state:
  defense: { type: integer, default: 0, min: 0, max: 3 }
effects:
  - target: combat.ac
    op: add
    value: self.defense
    when: self.equipped && self.attuned && self.defense > 0
  - target: { rolls: [attack], from: self }
    op: add
    value: -self.defense
    when: self.attuned && self.defense > 0
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: -self.defense
    tags:
      - { formula: flags.damageTags }
    when: self.attuned && self.defense > 0
