id: features.rogue.thieves-cant
type: feature
effects:
  - { target: proficiencies.languages, op: grant, value: { item: languages.thieves-cant } }
