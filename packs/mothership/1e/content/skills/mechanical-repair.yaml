id: skills.mechanical-repair
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: >-
      @skills.industrial-equipment in skills.known
        || @skills.jury-rigging in skills.known
