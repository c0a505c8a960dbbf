families:
  track: [physical, mental]
  box: [1, 2, 3, 4]

fields:
  'stress.{track}.box{box}': { type: boolean, input: true, default: false }
  stress.physical.boxes:
    type: integer
    formula: >-
      npc.kind == 'nameless' ? npc.stressBoxes
        : skills.physique >= 3 ? 4 : skills.physique >= 1 ? 3 : 2
  stress.mental.boxes:
    type: integer
    formula: "npc.kind == 'nameless' ? 0 : skills.will >= 3 ? 4 : skills.will >= 1 ? 3 : 2"

  consequences.mildSlot: { type: boolean, formula: "npc.kind != 'nameless'" }
  consequences.moderateSlot:
    type: boolean
    formula: "consequences.severeSlot || npc.kind == 'supporting' && npc.moderate"
  consequences.severeSlot: { type: boolean, formula: "npc.kind in ['player', 'main']" }
  consequences.mildPhysicalSlot:
    type: boolean
    formula: consequences.mildSlot && skills.physique >= 5
  consequences.mildMentalSlot: { type: boolean, formula: consequences.mildSlot && skills.will >= 5 }
  consequences.filled: { type: set, of: string }
  consequences.mildFree:
    type: boolean
    formula: "consequences.mildSlot && !('mild' in consequences.filled)"
  consequences.moderateFree:
    type: boolean
    formula: "consequences.moderateSlot && !('moderate' in consequences.filled)"
  consequences.severeFree:
    type: boolean
    formula: "consequences.severeSlot && !('severe' in consequences.filled)"
  consequences.mildPhysicalFree:
    type: boolean
    formula: "consequences.mildPhysicalSlot && !('mild-physical' in consequences.filled)"
  consequences.mildMentalFree:
    type: boolean
    formula: "consequences.mildMentalSlot && !('mild-mental' in consequences.filled)"
  consequences.open: { type: set, of: tag, members: { under: [slot] } }
  consequences.extremeTaken: { type: boolean, input: true, default: false }
  consequences.extremeAspect:
    type: enum
    values: [none, trouble, phase1, phase2, phase3]
    input: true
    default: none
  # Being taken out is an aspect with no free invocations, known by its copy's ID.
  conflict.takenOut: { type: boolean, formula: "countCopies(copy.id == 'taken-out') > 0" }

  ratings.weaponArmor: { type: boolean, input: true, default: false }
  'armor.{track}Gear': { type: integer, input: true, min: 0, default: 0 }
  'armor.{track}Extras':
    type: integer
    formula: >-
      maxCopies(copy.fields.armor * copy.state.ranks,
        copy.type == 'extra' && copy.fields.armorHarm == '{track}')
  'armor.{track}':
    type: integer
    formula: 'ratings.weaponArmor ? max(armor.{track}Gear, armor.{track}Extras) : 0'

# No roll lands on `is-out`, here or on the ladder. It names a refusal for the actions that use them.
resultBands:
  refusal: [{ id: is-out, when: true }]

tags: [slot.mild, slot.mild-physical, slot.mild-mental, slot.moderate, slot.severe]

effects:
  - { target: consequences.open, op: grant, value: { tag: slot.mild }, when: consequences.mildFree }
  - target: consequences.open
    op: grant
    value: { tag: slot.mild-physical }
    when: consequences.mildPhysicalFree
  - target: consequences.open
    op: grant
    value: { tag: slot.mild-mental }
    when: consequences.mildMentalFree
  - target: consequences.open
    op: grant
    value: { tag: slot.moderate }
    when: consequences.moderateFree
  - target: consequences.open
    op: grant
    value: { tag: slot.severe }
    when: consequences.severeFree

constraints:
  - id: consequence-slots
    copies: { type: consequence }
    check: >-
      countCopies(copy.type == 'consequence' && copy.state.slot == self.slot) == 1
        && [consequences.mildSlot, consequences.moderateSlot, consequences.severeSlot,
          consequences.mildPhysicalSlot, consequences.mildMentalSlot][
          indexOf(['mild', 'moderate', 'severe', 'mild-physical', 'mild-mental'], self.slot)]
  - id: stress-boxes
    check: >-
      countList(keysOf('box'),
        x > stress.physical.boxes && fieldOf('stress.physical.box{box}', x)
          || x > stress.mental.boxes && fieldOf('stress.mental.box{box}', x)) == 0

contentTypes:
  consequence:
    nameFrom: label
    state:
      label: { type: string, default: '' }
      slot:
        type: enum
        values: [mild, moderate, severe, mild-physical, mild-mental]
        default: mild
      harm: { type: enum, values: [physical, mental], default: physical }
      recovering: { type: boolean, default: false }
      waited: { type: integer, min: 0, default: 0 }
      conflict: { type: boolean, default: false }
    computed:
      size: { type: integer, formula: "self.slot == 'severe' ? 6 : self.slot == 'moderate' ? 4 : 2" }
    effects:
      - { target: consequences.filled, op: grant, value: { formula: self.slot } }
    actions:
      - id: recover
        tags: [hit]
        available: '!self.recovering'
        results: [recovering, costly, failed, is-out, other-is-out]
        params:
          skill: { type: id, of: field, where: "'skill' in item.tags", optional: true }
          renamed: { type: string, default: '' }
        participants:
          healer:
            max: 1
            fields:
              conflict.takenOut: { type: boolean, default: false }
        steps:
          - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
          - id: nobody
            kind: outcome
            when: countList(participants.healer, x.conflict.takenOut) > 0
            result: "'other-is-out'"
          - id: start
            kind: branch
            cases:
              - when: true
                flags:
                  skill: >-
                    has(params.skill) ? params.skill.id
                      : self.harm == 'mental' ? @skills.empathy : @skills.lore
          - id: aided
            kind: action
            each: healer
            when: size(participants.healer) > 0
            as: participant
            use: overcome
            params: { skill: flags.skill, opposition: self.size }
          - id: alone
            kind: action
            when: size(participants.healer) == 0
            use: overcome
            params: { skill: flags.skill, opposition: self.size + 2 }
          - id: margin
            kind: branch
            cases:
              - when: true
                flags:
                  shifts: 'has(steps.alone) ? steps.alone.data.shifts : steps.aided[0].data.shifts'
          - { id: failed, kind: outcome, when: flags.shifts < 0, result: "'failed'" }
          - id: mend
            kind: changes
            changes:
              - { type: setState, entry: self, key: recovering, value: true }
              - { type: setState, entry: self, key: waited, value: 0 }
              - type: setState
                when: params.renamed != ''
                entry: self
                key: label
                value: params.renamed
          - { id: end, kind: outcome, result: "flags.shifts == 0 ? 'costly' : 'recovering'" }

actions:
  - id: take-hit
    tags: [hit]
    results: [stopped, absorbed, thinned, taken-out, is-out]
    params:
      shifts: { type: integer, min: 1 }
      harm: { type: enum, values: [physical, mental], default: physical }
      label: { type: string, default: '' }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: armor
        kind: branch
        cases:
          - when: true
            flags: { shifts: "params.shifts - fieldOf('armor.{track}', params.harm)" }
      - { id: stopped, kind: outcome, when: flags.shifts <= 0, result: "'stopped'" }
      # A hit on a mob spills over from one member to the next. The last one takes what is left.
      - id: mob
        kind: branch
        cases:
          - when: true
            flags: { fallen: 'min(mob.size - 1, floor(flags.shifts / (stress.physical.boxes + 1)))' }
      - id: thin
        kind: changes
        when: flags.fallen > 0
        changes:
          - { type: adjust, field: mob.size, by: -flags.fallen }
          - { type: set, field: stress.physical.box1, value: false }
          - { type: set, field: stress.physical.box2, value: false }
      - id: absorb
        kind: action
        when: flags.shifts > flags.fallen * (stress.physical.boxes + 1)
        use: absorb
        params:
          shifts: flags.shifts - flags.fallen * (stress.physical.boxes + 1)
          harm: "npc.kind == 'nameless' ? 'physical' : params.harm"
          label: params.label
      - id: next
        kind: changes
        when: has(steps.absorb) && steps.absorb.result == 'taken-out' && mob.size - flags.fallen > 1
        changes:
          - { type: adjust, field: mob.size, by: -1 }
          - { type: set, field: stress.physical.box1, value: false }
          - { type: set, field: stress.physical.box2, value: false }
      - id: result
        kind: branch
        cases:
          - when: has(steps.absorb) && steps.absorb.result == 'taken-out'
            flags: { result: "mob.size - flags.fallen > 1 ? 'thinned' : 'taken-out'" }
        else:
          flags: { result: "flags.fallen > 0 ? 'thinned' : 'absorbed'" }
      - id: fall
        kind: changes
        when: flags.result == 'taken-out'
        changes:
          - type: addItem
            entry:
              id: taken-out
              item: '@advantages.taken-out'
              state: { invokes: 0 }
      - id: marked
        kind: outcome
        when: has(steps.absorb) && steps.absorb.data.consequences > 0
        result: flags.result
        data: { consequences: steps.absorb.data.consequences }
      - { id: end, kind: outcome, result: flags.result }

  # One box or consequence, then itself again for the shifts that are left.
  - id: absorb
    available: false
    results: [absorbed, taken-out]
    params:
      shifts: { type: integer }
      harm: { type: enum, values: [physical, mental] }
      label: { type: string }
      boxUsed: { type: boolean, default: false }
      taken: { type: integer, default: 0 }
    steps:
      - id: shifts
        kind: roll
        parts: [{ value: params.shifts }]
      - id: room
        kind: branch
        sheet: proposed
        cases:
          - when: true
            flags:
              boxes: >-
                filterList(keysOf('box'), !params.boxUsed
                  && x <= fieldOf('stress.{track}.boxes', params.harm)
                  && !fieldOf('stress.{track}.box{box}', params.harm, x))
              slots: >-
                filterList(['mild-' + params.harm, 'mild', 'moderate', 'severe'],
                  ('slot.' + x) in consequences.open)
      # The recommendation is the least that will do, and never an extreme consequence.
      - id: plan
        kind: branch
        cases:
          - when: true
            flags:
              box: minList(flags.boxes, x, x >= params.shifts)
              rest: params.shifts - maxList(flags.boxes, x)
              sizes: "mapList(flags.slots, x == 'severe' ? 6 : x == 'moderate' ? 4 : 2)"
      - id: how
        kind: choice
        sheet: proposed
        recommend: >-
          flags.box > 0 ? 'box-' + string(flags.box)
            : sumList(flags.sizes, x) < flags.rest ? 'taken-out'
            : flags.slots[min(size(flags.slots) - 1, countList(flags.sizes, x < flags.rest))]
        options:
          - { id: box-1, when: 1 in flags.boxes, flags: { ticked: 1 } }
          - { id: box-2, when: 2 in flags.boxes, flags: { ticked: 2 } }
          - { id: box-3, when: 3 in flags.boxes, flags: { ticked: 3 } }
          - { id: box-4, when: 4 in flags.boxes, flags: { ticked: 4 } }
          - { id: mild-physical, when: "'mild-physical' in flags.slots", flags: { size: 2 } }
          - { id: mild-mental, when: "'mild-mental' in flags.slots", flags: { size: 2 } }
          - { id: mild, when: "'mild' in flags.slots", flags: { size: 2 } }
          - { id: moderate, when: "'moderate' in flags.slots", flags: { size: 4 } }
          - { id: severe, when: "'severe' in flags.slots", flags: { size: 6 } }
          - id: extreme
            when: consequences.severeSlot && !consequences.extremeTaken
            flags: { size: 8 }
          - id: taken-out
      - id: out
        kind: outcome
        when: steps.how.picked == 'taken-out'
        result: "'taken-out'"
        data: { consequences: params.taken }
      - id: mark
        kind: changes
        changes:
          - type: set
            when: has(flags.ticked)
            field: { formula: "'stress.' + params.harm + '.box' + string(flags.ticked)" }
            value: true
          - type: addItem
            when: steps.how.picked in flags.slots
            entry:
              item: '@consequences.consequence'
              state: { label: params.label, slot: steps.how.picked, harm: params.harm, conflict: true }
      - id: aspect
        kind: choice
        when: steps.how.picked == 'extreme'
        options: [{ id: trouble }, { id: phase1 }, { id: phase2 }, { id: phase3 }]
        recommend: "'phase3'"
        changes:
          - { type: set, field: consequences.extremeTaken, value: true }
          - { type: set, field: consequences.extremeAspect, value: picked.id }
          - type: set
            when: params.label != ''
            field: { formula: "'aspects.' + picked.id" }
            value: params.label
      - id: tally
        kind: branch
        cases:
          - when: has(flags.ticked)
            flags: { left: params.shifts - flags.ticked, taken: params.taken }
        else:
          flags: { left: params.shifts - flags.size, taken: params.taken + 1 }
      - id: done
        kind: outcome
        when: flags.left <= 0
        result: "'absorbed'"
        data: { consequences: flags.taken }
      - id: again
        kind: action
        use: absorb
        params:
          shifts: flags.left
          harm: params.harm
          label: params.label
          boxUsed: params.boxUsed || has(flags.ticked)
          taken: flags.taken
      - id: end
        kind: outcome
        result: steps.again.result
        data: { consequences: steps.again.data.consequences }
