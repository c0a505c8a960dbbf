id: skills.hand-to-hand-combat
type: skill
fields: { tier: expert, towardMaster: false }
prerequisites:
  - id: skill
    when: >-
      @skills.military-training in skills.known
        || @skills.rimwise in skills.known
        || @skills.athletics in skills.known
