id: skills.command
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: >-
      @skills.piloting in skills.known
        || @skills.firearms in skills.known
