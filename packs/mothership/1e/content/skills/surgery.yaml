id: skills.surgery
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: >-
      @skills.field-medicine in skills.known
        || @skills.pathology in skills.known
