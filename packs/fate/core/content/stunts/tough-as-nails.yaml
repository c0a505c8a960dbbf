id: stunts.tough-as-nails
type: stunt
fields:
  shape: exception
  skill: skills.physique
  limit: session
  fatePoint: true
computed:
  plain: { type: boolean, formula: false }
actions:
  - id: ease
    tags: [stunt]
    available: >-
      self.ready && countCopies(copy.type == 'consequence' && copy.state.harm == 'physical'
        && copy.state.slot != 'severe' && (copy.state.slot != 'moderate'
          || consequences.mildFree || consequences.mildPhysicalFree)) > 0
    results: { bands: refusal }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - { id: pay, kind: action, use: pay-for-stunt }
      - id: which
        kind: choice
        options:
          copies:
            type: consequence
            where: >-
              self.harm == 'physical' && self.slot != 'severe' && (self.slot != 'moderate'
                || consequences.mildFree || consequences.mildPhysicalFree)
        prefer: "self.slot == 'moderate' ? 1 : 0"
        changes:
          - { type: removeItem, when: picked.self.slot != 'moderate', entry: picked }
          - type: setState
            when: picked.self.slot == 'moderate'
            entry: picked
            key: slot
            value: "consequences.mildPhysicalFree ? 'mild-physical' : 'mild'"
