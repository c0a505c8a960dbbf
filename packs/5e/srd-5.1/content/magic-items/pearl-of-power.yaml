id: magic-items.pearl-of-power
type: magicItem
tags: [magic, attunement.spellcaster]
fields: { rarity: uncommon, requiresAttunement: true, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: restore
    tags: [consumable]
    available: >-
      self.attuned && self.charges > 0 && spellSlots.level1.used + spellSlots.level2.used +
      spellSlots.level3.used + pactSlots.used > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - id: slot
        kind: choice
        options:
          - id: level-3
            when: spellSlots.level3.used > 0
            changes:
              - { type: adjust, field: spellSlots.level3.used, by: -1 }
          - id: level-2
            when: spellSlots.level2.used > 0
            changes:
              - { type: adjust, field: spellSlots.level2.used, by: -1 }
          - id: level-1
            when: spellSlots.level1.used > 0
            changes:
              - { type: adjust, field: spellSlots.level1.used, by: -1 }
          - id: pact
            when: pactSlots.used > 0
            changes:
              - { type: adjust, field: pactSlots.used, by: -1 }
        recommend: options[0]
