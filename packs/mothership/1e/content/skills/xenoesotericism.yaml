id: skills.xenoesotericism
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: '@skills.mysticism in skills.known'
