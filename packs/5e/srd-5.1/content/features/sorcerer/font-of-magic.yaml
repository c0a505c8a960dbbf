id: features.sorcerer.font-of-magic
type: feature
grantOnly: true
effects:
  - { target: sorcery.points, op: add, value: self.level }
  - target: { steps: [rest.long] }
    op: changes
    when: self.sorceryPointsSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: sorceryPointsSpent, value: 0 }
actions:
  - id: create-slot
    tags: [feature]
    available: sorcery.left >= 2
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: slot
        kind: choice
        options:
          - id: level-1
            when: sorcery.left >= 2
            flags: { slot: 1 }
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 2 }
          - id: level-2
            when: sorcery.left >= 3
            flags: { slot: 2 }
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 3 }
          - id: level-3
            when: sorcery.left >= 5
            flags: { slot: 3 }
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 5 }
          - id: level-4
            when: sorcery.left >= 6
            flags: { slot: 4 }
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 6 }
          - id: level-5
            when: sorcery.left >= 7
            flags: { slot: 5 }
            changes:
              - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 7 }
        recommend: >-
          (filterList(mapList(filterList([1, 2, 3, 4, 5], fieldOf('spellSlots.level{rank}.used', x) > 0),
          'level-' + string(x)), x in options) + options)[0]
      - id: gain
        kind: changes
        changes:
          - type: adjust
            when: fieldOf('spellSlots.level{rank}.used', flags.slot) > 0
            field: { formula: "'spellSlots.level' + string(flags.slot) + '.used'" }
            by: -1
          - type: applyEffect
            when: fieldOf('spellSlots.level{rank}.used', flags.slot) == 0
            source: '@conditions.created-slot'
            state: { slot: flags.slot }
  - id: convert-slot
    tags: [feature]
    available: self.sorceryPointsSpent > 0 && spellcasting.highestSlot > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: slot, kind: action, use: spend-spell-slot }
      - id: gain
        kind: changes
        when: steps.slot.result == 'spent'
        changes:
          - type: setState
            entry: self
            key: sorceryPointsSpent
            value: max(0, self.sorceryPointsSpent - steps.slot.data.slot)
