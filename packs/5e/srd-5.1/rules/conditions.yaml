fields:
  conditions.exhaustion: { type: integer, input: true, default: 0, min: 0, max: 6 }
  conditions.exhaustionImmune: { type: boolean, input: true, default: false }
  conditions.fatigue:
    { type: integer, formula: 'conditions.exhaustionImmune ? 0 : conditions.exhaustion' }
  conditions.immunities: { type: set, of: condition, input: true, default: [] }
  defenses.conditions:
    { type: set, of: condition, formula: 'shape.held ? shape.immune : conditions.immunities' }

  # A set, because one condition can arrive twice: applied, and as part of another.
  conditions.active: { type: set, of: condition }
  conditions.prone: { type: boolean, formula: '@conditions.prone in conditions.active' }
  conditions.restrained: { type: boolean, formula: '@conditions.restrained in conditions.active' }
  conditions.blinded: { type: boolean, formula: '@conditions.blinded in conditions.active' }
  conditions.invisible: { type: boolean, formula: '@conditions.invisible in conditions.active' }
  conditions.incapacitated:
    { type: boolean, formula: '@conditions.incapacitated in conditions.active' }
  conditions.sightRot: { type: boolean }
  conditions.helpless:
    type: boolean
    formula: >-
      countList(conditions.active, x in [@conditions.paralyzed, @conditions.petrified,
      @conditions.stunned, @conditions.unconscious]) > 0
  # Any hit from within 5 feet is critical.
  conditions.defenseless:
    type: boolean
    formula: countList(conditions.active, x in [@conditions.paralyzed, @conditions.unconscious]) > 0

contentTypes:
  condition:
    state:
      by:
        type: enum
        values:
          [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
           monstrosity, ooze, plant, undead]
      magical: { type: boolean, default: false }
      # It ends with the concentration of whoever applied it.
      sustained: { type: boolean, default: false }
    effects:
      - id: active
        target: conditions.active
        op: grant
        value: { formula: item.id }
        scope: applied

immuneTo:
  - id: listed
    query: { type: condition, where: item.id in conditions.immunities }
    when: countCopies(copy.type == 'shape') == 0

effects:
  - id: exhaustion-checks
    target: { rolls: [check] }
    op: rollModifier
    value: { kind: disadvantage }
    when: conditions.fatigue >= 1
  - id: exhaustion-slows
    target: { fields: { where: "'speed' in item.tags" } }
    op: multiply
    value: 0.5
    when: conditions.fatigue >= 2
  - id: exhaustion-attacks-and-saves
    target: { rolls: [attack, save] }
    op: rollModifier
    value: { kind: disadvantage }
    when: conditions.fatigue >= 3
  - { id: exhaustion-drains, target: hp.max, op: multiply, value: 0.5, when: conditions.fatigue >= 4 }
  - id: exhaustion-stops
    target: { fields: { where: "'speed' in item.tags" } }
    op: atMost
    value: 0
    when: conditions.fatigue >= 5
