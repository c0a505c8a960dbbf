id: backgrounds.acolyte
type: background
effects:
  - { target: proficiencies.skills, op: grant, value: { tag: skill.insight } }
  - { target: proficiencies.skills, op: grant, value: { tag: skill.religion } }
grants:
  - { item: background-features.shelter-of-the-faithful }
choices:
  - id: languages
    pick: 2
    from: { type: language, where: "countList(item.tags, x in ['secret', 'monster']) == 0" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.languages)
    unique: language
    activate: false
    effects:
      - { target: proficiencies.languages, op: grant, value: { formula: pick.id } }
