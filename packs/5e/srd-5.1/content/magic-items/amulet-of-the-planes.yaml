id: magic-items.amulet-of-the-planes
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
actions:
  - id: travel
    tags: [consumable]
    available: self.equipped && self.attuned
    results: [arrived, wrong-place, wrong-plane, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: check, kind: action, use: ability-check, params: { ability: "'int'", dc: 15 } }
      - { id: astray, kind: roll, when: steps.check.result == 'failure', parts: [{ dice: 1d100 }] }
      - id: done
        kind: outcome
        result: >-
          !has(steps.astray) ? 'arrived' : steps.astray.total <= 60 ? 'wrong-place' : 'wrong-plane'
