families:
  skill:
    - athletics
    - burglary
    - contacts
    - crafts
    - deceive
    - drive
    - empathy
    - fight
    - investigate
    - lore
    - notice
    - physique
    - provoke
    - rapport
    - resources
    - shoot
    - stealth
    - will

fields:
  skills.athletics:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.burglary:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage]
  skills.contacts:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.crafts:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage]
  skills.deceive:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.drive:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.empathy:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.fight:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.attack, skill.defend]
  skills.investigate:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage]
  skills.lore:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage]
  skills.notice:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.physique:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.provoke:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.attack]
  skills.rapport:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.resources:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage]
  skills.shoot:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.attack]
  skills.stealth:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.will:
    type: integer
    input: true
    min: 0
    max: 8
    default: 0
    tags: [skill, skill.overcome, skill.advantage, skill.defend]
  skills.cap: { type: integer, input: true, min: 1, max: 8, default: 4 }

  pyramid.average: { type: integer, formula: "sumFields(f.value == 1 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.fair: { type: integer, formula: "sumFields(f.value == 2 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.good: { type: integer, formula: "sumFields(f.value == 3 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.great: { type: integer, formula: "sumFields(f.value == 4 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.superb: { type: integer, formula: "sumFields(f.value == 5 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.fantastic: { type: integer, formula: "sumFields(f.value == 6 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.epic: { type: integer, formula: "sumFields(f.value == 7 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.legendary: { type: integer, formula: "sumFields(f.value == 8 ? 1 : 0, 'skill' in f.tags)" }
  pyramid.total: { type: integer, formula: "sumFields(f.value, 'skill' in f.tags)" }
  pyramid.highest: { type: integer, formula: "maxFields(f.value, 'skill' in f.tags)" }
  advancement.skillPoints: { type: integer, input: true, min: 0, default: 0 }
  advancement.unspent: { type: integer, formula: 20 + advancement.skillPoints - pyramid.total }

  # One digit per skill, so that each breaks the ties of the one before.
  turnOrder.physical:
    type: integer
    formula: >-
      (turnOrder.first ? 1000 : 0) + 100 * skills.notice + 10 * skills.athletics + skills.physique
  turnOrder.mental:
    type: integer
    formula: >-
      (turnOrder.first ? 1000 : 0) + 100 * skills.empathy + 10 * skills.rapport + skills.will

constraints:
  - id: skill-pyramid
    check: >-
      !character.creating || npc.kind != 'player'
        || pyramid.great == 1 && pyramid.good == 2 && pyramid.fair == 3 && pyramid.average == 4
          && pyramid.highest == 4
  - id: skill-columns
    check: >-
      npc.kind in ['supporting', 'nameless']
        || pyramid.average >= pyramid.fair && pyramid.fair >= pyramid.good
          && pyramid.good >= pyramid.great && pyramid.great >= pyramid.superb
          && pyramid.superb >= pyramid.fantastic && pyramid.fantastic >= pyramid.epic
          && pyramid.epic >= pyramid.legendary
  - id: skill-points
    check: "npc.kind != 'player' || advancement.unspent >= 0"
    data: { spent: pyramid.total, earned: 20 + advancement.skillPoints }
  - id: skill-cap
    check: "npc.kind != 'player' || pyramid.highest <= skills.cap"
    data: { cap: skills.cap }

resultBands:
  ladder:
    - { id: is-out, when: false }
    - { id: legendary, when: roll.total >= 8 }
    - { id: epic, when: roll.total == 7 }
    - { id: fantastic, when: roll.total == 6 }
    - { id: superb, when: roll.total == 5 }
    - { id: great, when: roll.total == 4 }
    - { id: good, when: roll.total == 3 }
    - { id: fair, when: roll.total == 2 }
    - { id: average, when: roll.total == 1 }
    - { id: mediocre, when: roll.total == 0 }
    - { id: poor, when: roll.total == -1 }
    - { id: terrible, when: true }
