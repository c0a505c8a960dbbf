id: traits.extra-language
type: trait
choices:
  - id: language
    from: { type: language, where: "countList(item.tags, x in ['secret', 'monster']) == 0" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.languages)
    unique: language
    activate: false
    effects:
      - { target: proficiencies.languages, op: grant, value: { formula: pick.id } }
