id: skills.explosives
type: skill
fields: { tier: expert, towardMaster: false }
prerequisites:
  - id: skill
    when: >-
      @skills.jury-rigging in skills.known
        || @skills.chemistry in skills.known
        || @skills.military-training in skills.known
