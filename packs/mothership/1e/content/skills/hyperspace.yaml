id: skills.hyperspace
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: >-
      @skills.piloting in skills.known
        || @skills.physics in skills.known
        || @skills.mysticism in skills.known
