id: skills.pharmacology
type: skill
fields: { tier: expert, towardMaster: false }
prerequisites:
  - id: skill
    when: '@skills.chemistry in skills.known'
