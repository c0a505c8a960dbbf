id: magic-items.staff-of-thunder-and-lightning
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic]
fields: { kind: staff, rarity: very-rare, requiresAttunement: true, attackBonus: 2, damageBonus: 2 }
effectsWhen: self.attuned
effects:
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: "!('lightning' in self.usedToday)"
    value:
      id: lightning
      flags: { dice: 'params.critical ? 4d6 : 2d6', damageType: "'lightning'" }
      changes:
        - { type: setState, entry: self, key: usedToday, value: "self.usedToday + ['lightning']" }
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: "!('thunder' in self.usedToday)"
    value:
      id: thunder
      flags: { save: "'con'", dc: 17, condition: '@conditions.stunned' }
      changes:
        - { type: setState, entry: self, key: usedToday, value: "self.usedToday + ['thunder']" }
  - target: { choices: [weapon-hit], from: self }
    op: option
    when: "!('lightning' in self.usedToday) && !('thunder' in self.usedToday)"
    value:
      id: both
      flags:
        dice: 'params.critical ? 4d6 : 2d6'
        damageType: "'lightning'"
        unavoidable: true
        save: "'con'"
        dc: 17
        condition: '@conditions.stunned'
      changes:
        - type: setState
          entry: self
          key: usedToday
          value: self.usedToday + ['lightning', 'thunder']
actions:
  - id: lightning-strike
    tags: [consumable]
    available: self.equipped && self.attuned && !('lightning-strike' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 9d6
          damageType: "'lightning'"
          save: "'dex'"
          dc: 17
          half: true
          daily: "'lightning-strike'"
        participants: { target: participants.target }
  - id: thunderclap
    tags: [consumable]
    available: self.equipped && self.attuned && !('thunderclap' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 2d6
          damageType: "'thunder'"
          save: "'con'"
          dc: 17
          half: true
          condition: '@conditions.deafened'
          daily: "'thunderclap'"
        participants: { target: participants.target }
  - id: thunder-and-lightning
    tags: [consumable]
    available: self.equipped && self.attuned && !('thunder-and-lightning' in self.usedToday)
    participants: { both: { fields: target }, line: { fields: target }, near: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { daily: "'thunder-and-lightning'" } }
      - id: bolt
        kind: action
        use: item-power
        params: { dice: 9d6, damageType: "'lightning'", save: "'dex'", dc: 17, half: true }
        participants: { target: participants.both + participants.line }
      - id: clap
        kind: action
        use: item-power
        params:
          dice: 2d6
          damageType: "'thunder'"
          save: "'con'"
          dc: 17
          half: true
          condition: '@conditions.deafened'
        participants: { target: participants.both + participants.near }
