id: invocations.book-of-ancient-secrets
type: invocation
prerequisites:
  - { id: boon, when: '@pact-boons.tome in warlock.boons' }
effects:
  - { target: spellcasting.ritualCasters, op: grant, value: { formula: "'warlock'" } }
choices:
  - id: rituals
    pick: 2
    from: { type: spell, where: item.ritual && item.level == 1 }
    recommend: >-
      filterList([@spells.find-familiar, @spells.detect-magic], !(x in choice.picks))[0]
    effects:
      - { target: spells.limited, op: grant, value: { formula: pick.id } }
