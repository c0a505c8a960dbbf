id: shapes.shape
type: shape
grants:
  - { item: shapes.ended, when: self.over || hp.current <= 0 }
effects:
  - { target: shape.held, op: set, value: true }
  - { target: shape.source, op: set, value: self.source }
  - { target: shape.keptHp, op: set, value: self.keptHp }
  - { target: shape.keptMax, op: set, value: self.keptMax }
  # Healing must not bring back a form that has ended.
  - id: over
    target: { incoming: { fields: [hp.current] } }
    op: add
    value: 0
    when: shape.ended && !self.over
    then:
      - { type: setState, entry: self, key: over, value: true }
immuneTo:
  - id: form
    query: { type: condition, where: item.id in self.immune }
    when: hp.current > 0 && !self.over
# The picked stat block brings the rest itself, and fills in the `shape` fields that are read here.
choices:
  - id: creature
    when: hp.current > 0 && !self.over
    from: { type: monster }
    effects:
      - { target: shape.active, op: set, value: true }
      - { target: shape.creature, op: grant, value: { formula: pick.id } }
      - { target: abilities.str.score, op: set, value: shape.scores.str }
      - { target: abilities.dex.score, op: set, value: shape.scores.dex }
      - { target: abilities.con.score, op: set, value: shape.scores.con }
      - { target: abilities.int.score, op: set, value: shape.scores.int, when: '!self.ownMind' }
      - { target: abilities.wis.score, op: set, value: shape.scores.wis, when: '!self.ownMind' }
      - { target: abilities.cha.score, op: set, value: shape.scores.cha, when: '!self.ownMind' }
      - { target: proficiency.bonus, op: set, value: shape.proficiency, when: shape.replaces }
      - { target: legendary.actions, op: atMost, value: 0 }
      - { target: untrained.str, op: atMost, value: 0, when: shape.replaces }
      - { target: untrained.dex, op: atMost, value: 0, when: shape.replaces }
      - { target: untrained.con, op: atMost, value: 0, when: shape.replaces }
      - { target: untrained.int, op: atMost, value: 0, when: shape.replaces }
      - { target: untrained.wis, op: atMost, value: 0, when: shape.replaces }
      - { target: untrained.cha, op: atMost, value: 0, when: shape.replaces }
      - { target: proficiencies.saves, op: grant, value: { formula: shape.saves } }
      - { target: proficiencies.saves, op: set, value: shape.saves, when: shape.replaces }
      - { target: proficiencies.skills, op: grant, value: { formula: shape.skills } }
      - { target: proficiencies.skills, op: set, value: shape.skills, when: shape.replaces }
      - { target: proficiencies.expertise, op: set, value: shape.expertise, when: shape.replaces }
      # One who keeps their own training still has the stat block's bonus where that is higher.
      - target: saves.str
        op: atLeast
        value: floor(shape.scores.str / 2) - 5 + shape.proficiency
        when: "'save.str' in shape.saves && !shape.replaces"
      - target: saves.dex
        op: atLeast
        value: floor(shape.scores.dex / 2) - 5 + shape.proficiency
        when: "'save.dex' in shape.saves && !shape.replaces"
      - target: saves.con
        op: atLeast
        value: floor(shape.scores.con / 2) - 5 + shape.proficiency
        when: "'save.con' in shape.saves && !shape.replaces"
      - target: saves.int
        op: atLeast
        value: floor(shape.scores.int / 2) - 5 + shape.proficiency
        when: "'save.int' in shape.saves && !shape.replaces"
      - target: saves.wis
        op: atLeast
        value: floor(shape.scores.wis / 2) - 5 + shape.proficiency
        when: "'save.wis' in shape.saves && !shape.replaces"
      - target: saves.cha
        op: atLeast
        value: floor(shape.scores.cha / 2) - 5 + shape.proficiency
        when: "'save.cha' in shape.saves && !shape.replaces"
      - target: skills.acrobatics
        op: atLeast
        value: floor(shape.scores.dex / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.acrobatics'))
        when: "'skill.acrobatics' in shape.skills && !shape.replaces"
      - target: skills.animalHandling
        op: atLeast
        value: floor(shape.scores.wis / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.animal-handling'))
        when: "'skill.animal-handling' in shape.skills && !shape.replaces"
      - target: skills.arcana
        op: atLeast
        value: floor(shape.scores.int / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.arcana'))
        when: "'skill.arcana' in shape.skills && !shape.replaces"
      - target: skills.athletics
        op: atLeast
        value: floor(shape.scores.str / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.athletics'))
        when: "'skill.athletics' in shape.skills && !shape.replaces"
      - target: skills.deception
        op: atLeast
        value: floor(shape.scores.cha / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.deception'))
        when: "'skill.deception' in shape.skills && !shape.replaces"
      - target: skills.history
        op: atLeast
        value: floor(shape.scores.int / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.history'))
        when: "'skill.history' in shape.skills && !shape.replaces"
      - target: skills.insight
        op: atLeast
        value: floor(shape.scores.wis / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.insight'))
        when: "'skill.insight' in shape.skills && !shape.replaces"
      - target: skills.intimidation
        op: atLeast
        value: floor(shape.scores.cha / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.intimidation'))
        when: "'skill.intimidation' in shape.skills && !shape.replaces"
      - target: skills.investigation
        op: atLeast
        value: floor(shape.scores.int / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.investigation'))
        when: "'skill.investigation' in shape.skills && !shape.replaces"
      - target: skills.medicine
        op: atLeast
        value: floor(shape.scores.wis / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.medicine'))
        when: "'skill.medicine' in shape.skills && !shape.replaces"
      - target: skills.nature
        op: atLeast
        value: floor(shape.scores.int / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.nature'))
        when: "'skill.nature' in shape.skills && !shape.replaces"
      - target: skills.perception
        op: atLeast
        value: floor(shape.scores.wis / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.perception'))
        when: "'skill.perception' in shape.skills && !shape.replaces"
      - target: skills.performance
        op: atLeast
        value: floor(shape.scores.cha / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.performance'))
        when: "'skill.performance' in shape.skills && !shape.replaces"
      - target: skills.persuasion
        op: atLeast
        value: floor(shape.scores.cha / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.persuasion'))
        when: "'skill.persuasion' in shape.skills && !shape.replaces"
      - target: skills.religion
        op: atLeast
        value: floor(shape.scores.int / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.religion'))
        when: "'skill.religion' in shape.skills && !shape.replaces"
      - target: skills.sleightOfHand
        op: atLeast
        value: floor(shape.scores.dex / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.sleight-of-hand'))
        when: "'skill.sleight-of-hand' in shape.skills && !shape.replaces"
      - target: skills.stealth
        op: atLeast
        value: floor(shape.scores.dex / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.stealth'))
        when: "'skill.stealth' in shape.skills && !shape.replaces"
      - target: skills.survival
        op: atLeast
        value: floor(shape.scores.wis / 2) - 5 + shape.proficiency * (1 + count(shape.expertise, 'skill.survival'))
        when: "'skill.survival' in shape.skills && !shape.replaces"
