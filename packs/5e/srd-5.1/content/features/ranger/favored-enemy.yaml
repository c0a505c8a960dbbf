id: features.ranger.favored-enemy
type: feature
grantOnly: true
effects:
  - { target: ranger.favoredEnemy, op: set, value: true }
  - target: { rolls: [skill.survival, check.int] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.favoredEnemy
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [6, 14]
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/enemies']" }
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/languages']" }
choices:
  - id: enemies
    pick: 1 + countList([6, 14], x <= self.level)
    from:
      values:
        [aberrations, beasts, celestials, constructs, dragons, elementals, fey, fiends, giants,
         humanoids, monstrosities, oozes, plants, undead]
    recommend: filterList(['undead', 'giants', 'dragons'], !(x in choice.picks))[0]
  - id: languages
    pick: 1 + countList([6, 14], x <= self.level)
    from: { type: language, where: "!('monster' in item.tags)" }
    eligible: item.id in choice.picks || !(item.id in proficiencies.languages)
    recommend: >-
      filterList([@languages.giant, @languages.draconic, @languages.abyssal, @languages.infernal,
      @languages.goblin, @languages.orc, @languages.sylvan, @languages.undercommon,
      @languages.primordial], !(x in proficiencies.languages))[0]
    unique: language
    activate: false
    effects:
      - { target: proficiencies.languages, op: grant, value: { formula: pick.id } }
