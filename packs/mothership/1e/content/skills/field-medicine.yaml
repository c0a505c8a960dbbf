id: skills.field-medicine
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.zoology in skills.known
        || @skills.botany in skills.known
