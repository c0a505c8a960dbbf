id: features.ranger.spellcasting
type: feature
grantOnly: true
effects:
  - { target: spellcasting.casters, op: grant, value: { formula: "'ranger'" } }
  - { target: spellcasting.classes, op: add, value: 1 }
  # Alone, the class has its own table, which is half its level rounded up.
  - target: spellcasting.casterLevel
    op: add
    value: 'spellcasting.classes > 1 ? floor(self.level / 2) : ceil(self.level / 2)'
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 2
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/spells']" }
  - target: known.spells.max
    op: add
    value: &spells 1 + ceil(self.level / 2)
  - target: { steps: [picks-dropped] }
    op: changes
    when: self.id == params.entry
    value:
      changes:
        - type: unchoose
          forEach: filterList(picksOf('spells'), x in params.options)
          path: { entry: self, choice: "[item.id + '/spells']" }
          option: x
choices:
  - id: spells
    pick: *spells
    from: { type: spell, where: "'ranger' in item.classes && item.level > 0" }
    eligible: >-
      item.level <= ceil(self.level / 4) && (item.id in choice.picks || !(item.id in spells.ranger))
    recommend: >-
      filterList(
      (self.level >= 17 ? [@spells.tree-stride, @spells.commune-with-nature] : [])
      + (self.level >= 13 ? [@spells.freedom-of-movement, @spells.stoneskin] : [])
      + (self.level >= 9 ? [@spells.conjure-animals, @spells.protection-from-energy] : [])
      + (self.level >= 5 ? [@spells.pass-without-trace, @spells.spike-growth] : [])
      + [@spells.hunters-mark, @spells.cure-wounds, @spells.goodberry, @spells.longstrider],
      !(x in spells.ranger))[0]
    effects:
      - { target: spells.ranger, op: grant, value: { formula: pick.id } }
      - { target: known.spells.held, op: grant, value: { formula: "self.id + ' ' + pick.id" } }
