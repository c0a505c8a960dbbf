id: features.bard.bonus-proficiencies
type: feature
choices:
  - id: skills
    pick: 3
    from:
      values:
        [skill.acrobatics, skill.animal-handling, skill.arcana, skill.athletics, skill.deception,
         skill.history, skill.insight, skill.intimidation, skill.investigation, skill.medicine,
         skill.nature, skill.perception, skill.performance, skill.persuasion, skill.religion,
         skill.sleight-of-hand, skill.stealth, skill.survival]
    eligible: value in choice.picks || !(value in proficiencies.skills)
    recommend: >-
      filterList(['skill.perception', 'skill.stealth', 'skill.persuasion', 'skill.athletics',
      'skill.investigation', 'skill.acrobatics', 'skill.deception', 'skill.arcana', 'skill.history',
      'skill.survival', 'skill.medicine', 'skill.nature', 'skill.intimidation'], !(x in
      proficiencies.skills))[0]
    unique: skill
    effects:
      - { target: proficiencies.skills, op: grant, value: { formula: pick.value } }
