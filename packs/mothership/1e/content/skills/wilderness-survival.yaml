id: skills.wilderness-survival
type: skill
fields: { tier: expert, towardMaster: false }
prerequisites:
  - id: skill
    when: >-
      @skills.botany in skills.known
        || @skills.military-training in skills.known
