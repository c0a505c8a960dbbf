id: features.druid.druidic
type: feature
effects:
  - { target: proficiencies.languages, op: grant, value: { item: languages.druidic } }
