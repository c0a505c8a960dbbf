id: skills.exobiology
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: '@skills.pathology in skills.known'
