id: magic-items.cloak-of-the-bat
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true, maxCharges: 1, recharge: 1, duration: 60 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { rolls: [skill.stealth] }
    op: rollModifier
    value: { kind: advantage }
    when: self.equipped && self.attuned
  - { target: combat.flySpeed, op: atLeast, value: 40, scope: applied }
actions:
  - id: fly
    tags: [consumable]
    available: self.equipped && self.attuned
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: apply, kind: action, use: apply-item }
  - id: polymorph
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.polymorph', onMe: true, charges: 1 }
      - id: change
        kind: action
        use: take-shape
        params: { creature: '@monsters.bat', source: '@spells.polymorph' }
