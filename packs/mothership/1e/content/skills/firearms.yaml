id: skills.firearms
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.military-training in skills.known
        || @skills.rimwise in skills.known
