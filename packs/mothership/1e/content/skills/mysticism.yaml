id: skills.mysticism
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.art in skills.known
        || @skills.archaeology in skills.known
        || @skills.theology in skills.known
