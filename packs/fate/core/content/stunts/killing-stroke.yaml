id: stunts.killing-stroke
type: stunt
fields:
  shape: exception
  skill: skills.fight
  action: attack
  limit: scene
  fatePoint: true
computed:
  plain: { type: boolean, formula: false }
actions:
  - id: worsen
    tags: [stunt]
    available: self.ready
    results: [moderate, severe, second, is-out]
    participants:
      target:
        max: 1
        fields:
          consequences.moderateFree: { type: boolean, default: true }
          consequences.severeFree: { type: boolean, default: true }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - { id: pay, kind: action, use: pay-for-stunt }
      - id: slot
        kind: choice
        options: [{ id: mild }, { id: moderate }, { id: severe }]
        recommend: "'mild'"
      - id: worse
        kind: branch
        cases:
          - when: >-
              steps.slot.picked == 'mild'
                && countList(participants.target, !x.consequences.moderateFree) == 0
            flags: { result: "'moderate'" }
          - when: >-
              steps.slot.picked != 'severe'
                && countList(participants.target, !x.consequences.severeFree) == 0
            flags: { result: "'severe'" }
        else:
          flags: { result: "'second'" }
      - id: deepen
        kind: changes
        each: target
        when: flags.result != 'second'
        to: target
        changes:
          - type: setState
            copies:
              type: consequence
              where: >-
                self.conflict
                  && (self.slot == 'mild-physical' ? 'mild' : self.slot) == steps.slot.picked
            limit: 1
            key: slot
            value: flags.result
      - { id: end, kind: outcome, result: flags.result }
