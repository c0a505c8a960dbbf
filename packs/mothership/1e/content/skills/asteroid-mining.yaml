id: skills.asteroid-mining
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.geology in skills.known
        || @skills.industrial-equipment in skills.known
