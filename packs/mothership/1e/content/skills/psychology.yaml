id: skills.psychology
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.linguistics in skills.known
        || @skills.zoology in skills.known
        || @skills.botany in skills.known
