id: magic-items.helm-of-brilliance
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true, duration: 60 }
state:
  diamonds: { type: integer, min: 0, max: 10, default: 10 }
  rubies: { type: integer, min: 0, max: 20, default: 20 }
  fireOpals: { type: integer, min: 0, max: 30, default: 30 }
  opals: { type: integer, min: 0, max: 40, default: 40 }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.fire }
    when: self.equipped && self.attuned && self.rubies > 0
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d6
    stackKey: source
    tags: [damage.fire]
    when: has(action.item.range)
    scope: applied
actions:
  - id: cast
    tags: [consumable]
    available: >-
      self.equipped && self.attuned && self.diamonds + self.rubies + self.fireOpals + self.opals > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: gem
        kind: choice
        options:
          - id: prismatic-spray
            when: self.diamonds > 0
            flags: { spell: '@spells.prismatic-spray' }
            changes:
              - { type: adjustState, entry: self, key: diamonds, by: -1 }
          - id: wall-of-fire
            when: self.rubies > 0
            flags: { spell: '@spells.wall-of-fire' }
            changes:
              - { type: adjustState, entry: self, key: rubies, by: -1 }
          - id: fireball
            when: self.fireOpals > 0
            flags: { spell: '@spells.fireball' }
            changes:
              - { type: adjustState, entry: self, key: fireOpals, by: -1 }
          - id: daylight
            when: self.opals > 0
            flags: { spell: '@spells.daylight' }
            changes:
              - { type: adjustState, entry: self, key: opals, by: -1 }
      - id: cast
        kind: action
        use: resolve-spell
        params: { spell: flags.spell, dc: 18 }
        participants: { target: participants.target }
  - id: ignite
    tags: [consumable]
    available: self.equipped && self.attuned && self.fireOpals > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: apply, kind: action, use: apply-item }
  - id: sear
    tags: [consumable]
    available: self.equipped && self.attuned && self.diamonds > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { dice: 1d6, damageType: "'radiant'" }
        participants: { target: participants.target }
