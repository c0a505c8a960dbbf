id: stunts.psychologist
type: stunt
fields:
  shape: exception
  skill: skills.empathy
  limit: session
computed:
  plain: { type: boolean, formula: false }
actions:
  - id: treat
    tags: [stunt]
    available: self.ready
    results: [eased, failed, no-room, is-out]
    params:
      slot: { type: enum, values: [mild, moderate, severe] }
    participants:
      patient:
        max: 1
        fields:
          consequences.mildFree: { type: boolean, default: true }
          consequences.moderateFree: { type: boolean, default: true }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: full
        kind: outcome
        when: >-
          countList(participants.patient, params.slot == 'severe' && !x.consequences.moderateFree
            || params.slot == 'moderate' && !x.consequences.mildFree) > 0
        result: "'no-room'"
      - { id: pay, kind: action, use: pay-for-stunt }
      - id: roll
        kind: action
        use: overcome
        params:
          skill: '@skills.empathy'
          opposition: "2 + indexOf(['mild', 'moderate', 'severe'], params.slot)"
      - { id: failed, kind: outcome, when: steps.roll.data.shifts < 0, result: "'failed'" }
      - id: ease
        kind: changes
        each: patient
        to: patient
        changes:
          - type: removeItem
            when: params.slot == 'mild'
            copies: { type: consequence, where: "self.slot in ['mild', 'mild-mental']" }
            limit: 1
          - type: setState
            when: params.slot != 'mild'
            copies: { type: consequence, where: self.slot == params.slot }
            key: slot
            value: "params.slot == 'severe' ? 'moderate' : 'mild'"
      - { id: end, kind: outcome, result: "'eased'" }
