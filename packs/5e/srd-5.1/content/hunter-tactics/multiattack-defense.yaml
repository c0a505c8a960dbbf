id: hunter-tactics.multiattack-defense
type: hunterTactic
fields: { level: 7 }
state:
  hitBy: { type: set, of: string, default: [] }
effects:
  - { target: combat.multiattackDefense, op: grant, value: { formula: self.hitBy } }
  - target: { steps: [turn-change, combat-start, rest.short] }
    op: changes
    when: size(self.hitBy) > 0
    value:
      changes:
        - { type: setState, pick: owner, key: hitBy, value: '[]' }
followUps:
  - id: guard
    on: { field: hp.current, tags: [attack], once: true }
    when: "!(change.from in ['', character.id] + self.hitBy)"
    changes:
      - { type: setState, pick: self, key: hitBy, value: 'self.hitBy + [change.from]' }
