id: traits.extra-language
type: trait
choices:
  - id: language
    from: { type: language, where: "countList(item.tags, x in ['secret', 'monster']) == 0" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.languages)
    recommend: >-
      filterList([@languages.elvish, @languages.dwarvish, @languages.draconic, @languages.goblin,
      @languages.giant, @languages.celestial, @languages.orc, @languages.sylvan,
      @languages.undercommon, @languages.infernal, @languages.abyssal], !(x in
      proficiencies.languages))[0]
    unique: language
    activate: false
    effects:
      - { target: proficiencies.languages, op: grant, value: { formula: pick.id } }
