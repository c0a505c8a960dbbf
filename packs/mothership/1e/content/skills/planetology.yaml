id: skills.planetology
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: >-
      @skills.ecology in skills.known
        || @skills.asteroid-mining in skills.known
