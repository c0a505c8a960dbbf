id: magic-items.talisman-of-pure-good
type: magicItem
tags: [magic, attunement.good]
fields: { rarity: legendary, requiresAttunement: true, maxCharges: 7, whenSpent: destroyed }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: >-
      self.equipped && self.attuned && creature.wielder == 'wielder.good'
      && (@classes.cleric in classes.held || @classes.paladin in classes.held)
actions:
  - id: fissure
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'dex'", dc: 20, slays: true, charges: 1 }
        participants: { target: participants.target }
