id: monsters.doppelganger.read-thoughts
type: monsterAction
fields: { concentration: true, affects: itself }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'readingThoughts'" } }
  - target: { rolls: [skill.insight, skill.deception, skill.intimidation, skill.persuasion] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.readingThoughts
