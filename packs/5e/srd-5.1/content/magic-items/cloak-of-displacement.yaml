id: magic-items.cloak-of-displacement
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
state:
  displaced: { type: boolean, default: true }
effects:
  - target: combat.attackersDisadvantage
    op: set
    value: true
    when: >-
      self.equipped && self.attuned && self.displaced && !conditions.incapacitated
      && !conditions.restrained && combat.speed > 0
  - target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: add
    value: 0
    when: self.equipped && self.attuned && self.displaced && incoming.amount < 0
    then:
      - { type: setState, entry: self, key: displaced, value: false }
  - target: { steps: [rest.short] }
    op: changes
    when: '!self.displaced'
    value: { changes: [{ type: setState, entry: self, key: displaced, value: true }] }
actions:
  - id: resume
    tags: [consumable]
    available: self.equipped && self.attuned && !self.displaced
    steps:
      - id: resume
        kind: changes
        changes:
          - { type: setState, entry: self, key: displaced, value: true }
