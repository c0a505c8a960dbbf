actions:
  - id: minor-milestone
    tags: [milestone]
    params:
      skillA: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      skillB: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      aspect: { type: enum, values: [trouble, phase1, phase2, phase3], optional: true }
      text: { type: string, default: '' }
      recover: { type: boolean, default: true }
      renamed: { type: string, default: '' }
    steps:
      - id: change
        kind: choice
        sheet: proposed
        recommend: >-
          has(params.skillA) ? 'swap-skills' : params.text != '' ? 'reword' : 'nothing'
        options:
          - { id: swap-skills, when: pyramid.highest > 0 }
          - id: reword
          - { id: swap-stunt, when: stunts.count > 0 }
          - { id: buy-stunt, when: stunts.count < stunts.free || refresh > 1 }
          - id: nothing
      - id: swap
        kind: action
        when: steps.change.picked == 'swap-skills'
        use: swap-skills
        params:
          skillA: 'has(params.skillA) ? params.skillA.id : null'
          skillB: 'has(params.skillB) ? params.skillB.id : null'
      - id: aspect
        kind: choice
        when: steps.change.picked == 'reword' && params.text != ''
        recommend: 'options[0]'
        options:
          - id: trouble
            when: >-
              (!has(params.aspect) || params.aspect == 'trouble')
                && !(consequences.extremeTaken && consequences.extremeAspect == 'trouble')
          - id: phase1
            when: >-
              (!has(params.aspect) || params.aspect == 'phase1')
                && !(consequences.extremeTaken && consequences.extremeAspect == 'phase1')
          - id: phase2
            when: >-
              (!has(params.aspect) || params.aspect == 'phase2')
                && !(consequences.extremeTaken && consequences.extremeAspect == 'phase2')
          - id: phase3
            when: >-
              (!has(params.aspect) || params.aspect == 'phase3')
                && !(consequences.extremeTaken && consequences.extremeAspect == 'phase3')
        changes:
          - { type: set, field: { formula: "'aspects.' + picked.id" }, value: params.text }
      - id: drop
        kind: choice
        when: steps.change.picked == 'swap-stunt'
        options: { copies: { type: stunt } }
        changes:
          - { type: removeItem, entry: picked }
      - id: stunt
        kind: action
        when: "steps.change.picked in ['swap-stunt', 'buy-stunt']"
        use: pick-stunts
        params: { least: 1, most: 1 }
      - id: mend
        kind: action
        when: params.recover
        use: start-recovery
        params: { slot: "'moderate'", renamed: params.renamed }

  - id: significant-milestone
    tags: [milestone]
    params:
      skillA: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      skillB: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      aspect: { type: enum, values: [trouble, phase1, phase2, phase3], optional: true }
      text: { type: string, default: '' }
      recover: { type: boolean, default: true }
      renamed: { type: string, default: '' }
    steps:
      - id: minor
        kind: action
        use: minor-milestone
        params:
          skillA: 'has(params.skillA) ? params.skillA.id : null'
          skillB: 'has(params.skillB) ? params.skillB.id : null'
          aspect: 'has(params.aspect) ? params.aspect : null'
          text: params.text
          recover: params.recover
          renamed: params.renamed
      - id: mend
        kind: action
        when: params.recover
        use: start-recovery
        params:
          slot: "'severe'"
          # One new name can't serve both, so a moderate consequence takes it first.
          renamed: >-
            countCopies(copy.type == 'consequence' && copy.state.slot == 'moderate'
              && !copy.state.recovering) > 0 ? '' : params.renamed
      - id: earn
        kind: changes
        changes:
          - { type: adjust, field: advancement.skillPoints, by: 1 }
      - id: spend
        kind: allocate
        sheet: proposed
        when: advancement.unspent > 0
        fields: { type: field, where: "'skill' in item.tags" }
        budget: advancement.unspent
        spend: upTo
        limit: max(0, skills.cap - field.value)
        recommend: {}

  - id: major-milestone
    tags: [milestone]
    params:
      skillA: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      skillB: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      aspect: { type: enum, values: [trouble, phase1, phase2, phase3], optional: true }
      text: { type: string, default: '' }
      recover: { type: boolean, default: true }
      renamed: { type: string, default: '' }
      recovered: { type: string, default: '' }
      highConcept: { type: string, default: '' }
    steps:
      - id: grow
        kind: changes
        changes:
          - { type: adjust, field: refresh.base, by: 1 }
          - { type: adjust, when: skills.cap < 8, field: skills.cap, by: 1 }
          - type: set
            when: params.highConcept != ''
            field: aspects.highConcept
            value: params.highConcept
          - type: set
            when: params.recovered != '' && consequences.extremeAspect != 'none'
            field: { formula: "'aspects.' + consequences.extremeAspect" }
            value: params.recovered
          - { type: set, field: consequences.extremeTaken, value: false }
          - { type: set, field: consequences.extremeAspect, value: "'none'" }
      - id: significant
        kind: action
        use: significant-milestone
        params:
          skillA: 'has(params.skillA) ? params.skillA.id : null'
          skillB: 'has(params.skillB) ? params.skillB.id : null'
          aspect: 'has(params.aspect) ? params.aspect : null'
          text: params.text
          recover: params.recover
          renamed: params.renamed
      # The new point of refresh may buy a stunt at once, on top of the minor milestone's change.
      - id: refresh
        kind: choice
        sheet: proposed
        when: refresh > 1
        options: [{ id: keep }, { id: stunt }]
        recommend: "'keep'"
      - id: stunt
        kind: action
        when: has(steps.refresh) && steps.refresh.picked == 'stunt'
        use: pick-stunts
        params: { least: 1, most: 1 }

  - id: swap-skills
    available: false
    params:
      skillA: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      skillB: { type: id, of: field, where: "'skill' in item.tags", optional: true }
    steps:
      - id: first
        kind: action
        when: '!has(params.skillA)'
        use: pick-skill
        params:
          among: "filterList(keysOf('skill'), fieldOf('skills.{skill}', x) > 0)"
      - id: from
        kind: branch
        cases:
          - when: has(params.skillA)
            flags: { idA: params.skillA.id, valueA: params.skillA.value }
        else:
          flags: { idA: steps.first.data.id, valueA: steps.first.data.value }
      # Only an Average skill may give way to an unrated one.
      - id: second
        kind: action
        when: '!has(params.skillB)'
        use: pick-skill
        params:
          among: >-
            filterList(keysOf('skill'), fieldOf('skills.{skill}', x) != flags.valueA
              && (min(fieldOf('skills.{skill}', x), flags.valueA) > 0
                || max(fieldOf('skills.{skill}', x), flags.valueA) == 1))
      - id: to
        kind: branch
        cases:
          - when: has(params.skillB)
            flags: { idB: params.skillB.id, valueB: params.skillB.value }
          - when: has(steps.second.data.id)
            flags: { idB: steps.second.data.id, valueB: steps.second.data.value }
      - id: swap
        kind: changes
        when: has(flags.idB)
        changes:
          - { type: set, field: { formula: flags.idA }, value: flags.valueB }
          - { type: set, field: { formula: flags.idB }, value: flags.valueA }

  # A choice step can't offer fields, so the skills are written out.
  - id: pick-skill
    available: false
    results: [picked]
    params:
      among: { type: set, of: string }
    steps:
      - id: skill
        kind: choice
        options:
          - { id: athletics, when: "'athletics' in params.among" }
          - { id: burglary, when: "'burglary' in params.among" }
          - { id: contacts, when: "'contacts' in params.among" }
          - { id: crafts, when: "'crafts' in params.among" }
          - { id: deceive, when: "'deceive' in params.among" }
          - { id: drive, when: "'drive' in params.among" }
          - { id: empathy, when: "'empathy' in params.among" }
          - { id: fight, when: "'fight' in params.among" }
          - { id: investigate, when: "'investigate' in params.among" }
          - { id: lore, when: "'lore' in params.among" }
          - { id: notice, when: "'notice' in params.among" }
          - { id: physique, when: "'physique' in params.among" }
          - { id: provoke, when: "'provoke' in params.among" }
          - { id: rapport, when: "'rapport' in params.among" }
          - { id: resources, when: "'resources' in params.among" }
          - { id: shoot, when: "'shoot' in params.among" }
          - { id: stealth, when: "'stealth' in params.among" }
          - { id: will, when: "'will' in params.among" }
      - id: end
        kind: outcome
        when: has(steps.skill)
        result: "'picked'"
        data:
          id: "'skills.' + steps.skill.picked"
          value: "fieldOf('skills.{skill}', steps.skill.picked)"

  - id: start-recovery
    available: false
    params:
      slot: { type: string }
      renamed: { type: string }
    steps:
      # A milestone comes at a period's end, and that end counts as the first of the recovery's two.
      - id: timing
        kind: choice
        when: >-
          countCopies(copy.type == 'consequence' && copy.state.slot == params.slot
            && !copy.state.recovering) > 0
        recommend: "'open'"
        options:
          - id: open
          - { id: session-ended, when: params.slot == 'moderate' }
          - { id: scenario-ended, when: params.slot == 'severe' }
      - id: mend
        kind: changes
        changes:
          - type: setState
            when: has(steps.timing) && steps.timing.picked != 'open'
            copies: { type: consequence, where: self.slot == params.slot && !self.recovering }
            key: waited
            value: 1
          - type: setState
            when: params.renamed != ''
            copies: { type: consequence, where: self.slot == params.slot && !self.recovering }
            key: label
            value: params.renamed
          - type: setState
            copies: { type: consequence, where: self.slot == params.slot && !self.recovering }
            key: recovering
            value: true

  - id: pick-stunts
    available: false
    params:
      least: { type: integer, default: 0 }
      most: { type: integer }
      random: { type: boolean, default: false }
    steps:
      - id: stunts
        kind: choice
        sheet: proposed
        options:
          content:
            type: stunt
            # A drawn stunt is always one for a skill that the character has.
            where: >-
              item.shape == 'custom' ? !params.random
                : !(item.id in stunts.held) && (!params.random || has(item.skill)
                  && sumFields(f.id == item.skill ? f.value : 0, 'skill' in f.tags) > 0)
        repeat: { min: params.least, max: params.most }
        random: params.random
        prefer: >-
          has(item.skill) ? sumFields(f.id == item.skill ? f.value : 0, 'skill' in f.tags) : 0
        changes:
          - { type: addItem, entry: { item: picked.id } }
