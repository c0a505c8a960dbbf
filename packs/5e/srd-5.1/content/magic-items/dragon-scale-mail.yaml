id: magic-items.dragon-scale-mail
type: template
appliesTo: { type: armor, where: item.id == @armor.scale-mail }
tags: [magic]
fields:
  kind: armor
  rarity: very-rare
  requiresAttunement: true
  acBonus: 1
  maxCharges: 1
  recharge: 1
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
choices:
  - id: damage-type
    from: { values: [acid, cold, fire, lightning, poison] }
    effects:
      - target: damage.resistances
        op: grant
        value: { formula: "'damage.' + pick.value" }
        when: self.equipped && self.attuned
effects:
  - { target: items.dragonSave, op: add, value: 1, when: self.equipped && self.attuned }
actions:
  - id: sense
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
