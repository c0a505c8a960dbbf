creation:
  - { id: standard, action: create-character }
  - { id: random, action: random-character, random: true }

actions:
  - id: create-character
    tags: [creation]
    available: character.creating
    params:
      name: { type: string, default: '' }
      highConcept: { type: string, default: '' }
      trouble: { type: string, default: '' }
      phase1: { type: string, default: '' }
      phase2: { type: string, default: '' }
      phase3: { type: string, default: '' }
    steps:
      - id: write
        kind: action
        use: write-aspects
        params:
          name: params.name
          highConcept: params.highConcept
          trouble: params.trouble
          phase1: params.phase1
          phase2: params.phase2
          phase3: params.phase3
      - { id: clear, kind: action, use: clear-skills }
      - id: pyramid
        kind: allocate
        sheet: proposed
        fields: { type: field, where: "'skill' in item.tags" }
        values: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
        recommend:
          skills.athletics: 4
          skills.fight: 3
          skills.notice: 3
          skills.physique: 2
          skills.rapport: 2
          skills.will: 2
          skills.empathy: 1
          skills.investigate: 1
          skills.shoot: 1
          skills.stealth: 1
      - id: stunts
        kind: action
        sheet: proposed
        use: pick-stunts
        params: { most: 'max(0, stunts.free - stunts.count)' }
      - id: more
        kind: choice
        sheet: proposed
        when: stunts.count >= stunts.free && refresh > 1
        options: [{ id: enough }, { id: buy }]
        recommend: "'enough'"
      - id: bought
        kind: action
        sheet: proposed
        when: has(steps.more) && steps.more.picked == 'buy'
        use: pick-stunts
        params: { most: refresh - 1 }
      - id: blanks
        kind: choice
        sheet: proposed
        when: >-
          '' in [aspects.highConcept, aspects.trouble, aspects.phase1, aspects.phase2,
            aspects.phase3]
        options: [{ id: later }, { id: draw }]
        recommend: "aspects.highConcept == '' ? 'draw' : 'later'"
      - id: draw
        kind: action
        when: has(steps.blanks) && steps.blanks.picked == 'draw'
        use: draw-aspects
      - id: finish
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: fatePoints.current, value: 'max(0, refresh)' }
          - { type: finishCreation }

  - id: random-character
    tags: [creation]
    available: character.creating
    params:
      name: { type: string, default: '' }
      highConcept: { type: string, default: '' }
      trouble: { type: string, default: '' }
      phase1: { type: string, default: '' }
      phase2: { type: string, default: '' }
      phase3: { type: string, default: '' }
    steps:
      - id: write
        kind: action
        use: write-aspects
        params:
          name: params.name
          highConcept: params.highConcept
          trouble: params.trouble
          phase1: params.phase1
          phase2: params.phase2
          phase3: params.phase3
      - { id: clear, kind: action, use: clear-skills }
      - id: pyramid
        kind: allocate
        sheet: proposed
        fields: { type: field, where: "'skill' in item.tags" }
        values: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
        random: true
      - id: stunts
        kind: action
        sheet: proposed
        use: pick-stunts
        params: { most: 'max(0, stunts.free - stunts.count)', random: true }
      - { id: draw, kind: action, use: draw-aspects }
      - id: finish
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: fatePoints.current, value: 'max(0, refresh)' }
          - { type: finishCreation }

  - id: write-aspects
    available: false
    params:
      name: { type: string, default: '' }
      highConcept: { type: string, default: '' }
      trouble: { type: string, default: '' }
      phase1: { type: string, default: '' }
      phase2: { type: string, default: '' }
      phase3: { type: string, default: '' }
    steps:
      - id: write
        kind: changes
        changes:
          - { type: set, when: params.name != '', field: identity.name, value: params.name }
          - type: set
            when: params.highConcept != ''
            field: aspects.highConcept
            value: params.highConcept
          - { type: set, when: params.trouble != '', field: aspects.trouble, value: params.trouble }
          - { type: set, when: params.phase1 != '', field: aspects.phase1, value: params.phase1 }
          - { type: set, when: params.phase2 != '', field: aspects.phase2, value: params.phase2 }
          - { type: set, when: params.phase3 != '', field: aspects.phase3, value: params.phase3 }

  # Ratings entered by hand beforehand would spoil the pyramid.
  - id: clear-skills
    available: false
    steps:
      - id: clear
        kind: changes
        changes:
          - type: set
            forEach: keysOf('skill')
            when: "fieldOf('skills.{skill}', x) != 0"
            field: { formula: "'skills.' + x" }
            value: 0
