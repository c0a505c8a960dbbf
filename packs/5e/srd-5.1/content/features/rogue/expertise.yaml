id: features.rogue.expertise
type: feature
grantOnly: true
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level in [1, 6]
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/skills-' + string(self.level)]" }
choices:
  - id: skills
    slots: [1, 6]
    pick: 2
    when: self.level >= slot
    from:
      values:
        [skill.acrobatics, skill.animal-handling, skill.arcana, skill.athletics, skill.deception,
         skill.history, skill.insight, skill.intimidation, skill.investigation, skill.medicine,
         skill.nature, skill.perception, skill.performance, skill.persuasion, skill.religion,
         skill.sleight-of-hand, skill.stealth, skill.survival, tool.thieves-tools]
      where: >-
        value in proficiencies.skills || value == 'tool.thieves-tools' && @tools.thieves-tools in
        proficiencies.tools
    recommend: >-
      filterList(['skill.stealth', 'skill.perception', 'skill.sleight-of-hand',
      'skill.investigation', 'skill.acrobatics'] + proficiencies.skills, x in proficiencies.skills
      && !(x in proficiencies.expertise))[0]
    unique: expertise
    effects:
      - { target: proficiencies.expertise, op: grant, value: { formula: pick.value } }
