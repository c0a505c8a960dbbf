id: traits.high-elf-cantrip
type: trait
effects:
  - { target: spellcasting.racial.mod, op: set, value: abilities.int.mod }
choices:
  - id: cantrip
    from: { type: spell, where: "item.level == 0 && 'wizard' in item.classes" }
    eligible: item.id in choice.picks || !(item.id in spells.wizard)
    recommend: >-
      filterList([@spells.prestidigitation, @spells.mage-hand, @spells.minor-illusion,
      @spells.light, @spells.message, @spells.mending, @spells.dancing-lights], !(x in
      spells.wizard))[0]
    effects:
      - { target: spells.racial, op: grant, value: { formula: pick.id } }
