id: magic-items.restorative-ointment
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 5, weight: 0.5 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: apply
    tags: [consumable]
    available: self.charges > 0
    params: { other: { type: boolean, default: false } }
    participants: { target: { max: 1, fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: healing, kind: roll, tags: [healing], parts: [{ dice: 2d8 + 2 }] }
      - id: mend
        kind: action
        use: heal-someone
        params: { amount: 'max(0, steps.healing.total)', other: params.other }
        participants: { target: participants.target }
      - id: cure
        kind: changes
        when: '!params.other && size(participants.target) == 0'
        changes:
          - type: removeEffect
            applied:
              where: >-
                item.id in [@conditions.poisoned, @conditions.cackle-fever,
                @conditions.sewer-plague, @conditions.sight-rot]
      - id: cureOther
        kind: changes
        when: params.other || size(participants.target) > 0
        to: target
        changes:
          - type: removeEffect
            applied:
              where: >-
                item.id in [@conditions.poisoned, @conditions.cackle-fever,
                @conditions.sewer-plague, @conditions.sight-rot]
