id: magic-items.armor-of-resistance
type: template
appliesTo: { type: armor, where: item.category != 'shield' }
tags: [magic]
fields: { kind: armor, rarity: rare, requiresAttunement: true }
choices:
  - id: damage-type
    from:
      values: [acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
    effects:
      - target: damage.resistances
        op: grant
        value: { formula: "'damage.' + pick.value" }
        when: self.equipped && self.attuned
