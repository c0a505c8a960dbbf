fields:
  huntersMark.markedBy: { type: set, of: string }
  # Whether this character has a quarry that no sheet is marked as.
  huntersMark.unnamed: { type: boolean }
  huntersMark.hunting:
    { type: boolean, formula: 'huntersMark.unnamed || @spells.hunters-mark in concentration.spells' }

situational:
  - { id: unmarked, type: boolean, default: false, rolls: [damage.weapon], available: huntersMark.hunting }
  - id: seekingMark
    type: boolean
    default: false
    rolls: [skill.perception, skill.survival]
    available: huntersMark.hunting

effects:
  - id: hunters-mark
    target: { rolls: [damage.weapon] }
    op: add
    value: 1d6
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      !situational.unmarked && (huntersMark.unnamed
      || (has(participants.target) && size(participants.target) > 0
      ? countList(participants.target, has(x.huntersMark) && character.id in x.huntersMark.markedBy) > 0
      : huntersMark.hunting))
  - id: seeking-mark
    target: { rolls: [skill.perception, skill.survival] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.seekingMark && huntersMark.hunting

actions:
  - id: move-hunters-mark
    tags: [casting.ongoing]
    available: '@spells.hunters-mark in concentration.spells && !huntersMark.unnamed'
    participants:
      target: { max: 1 }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: lift, kind: action, use: lift-spells, params: { spells: '[@spells.hunters-mark]' } }
      - id: mark
        kind: changes
        to: target
        changes:
          - type: applyEffect
            source: '@spells.hunters-mark'
            state:
              castSlot: filterList(character.applied, x.id == 'concentration')[0].state.castSlot

display:
  fields:
    huntersMark.markedBy: { hidden: true }
    huntersMark.unnamed: { hidden: true }
    huntersMark.hunting: { hidden: true }
