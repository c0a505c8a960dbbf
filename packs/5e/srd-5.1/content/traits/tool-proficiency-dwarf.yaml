id: traits.tool-proficiency-dwarf
type: trait
choices:
  - id: tool
    from: { items: [tools.smiths-tools, tools.brewers-supplies, tools.masons-tools] }
    eligible: item.id in choice.picks || !(item.id in proficiencies.tools)
    recommend: >-
      filterList([@tools.smiths-tools, @tools.masons-tools], !(x in proficiencies.tools))[0]
    unique: tool
    activate: false
    effects:
      - { target: proficiencies.tools, op: grant, value: { formula: pick.id } }
