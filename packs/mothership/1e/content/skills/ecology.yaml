id: skills.ecology
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.botany in skills.known
        || @skills.geology in skills.known
