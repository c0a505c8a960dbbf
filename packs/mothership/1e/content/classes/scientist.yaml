id: classes.scientist
type: class
fields: { trauma: sanity-stress }
effects:
  - { target: stats.intellect, op: add, value: 10 }
  - { target: saves.sanity, op: add, value: 30 }
choices:
  - id: stat-bonus
    from:
      options:
        - { id: strength, effects: [{ target: stats.strength, op: add, value: 5 }] }
        - { id: speed, effects: [{ target: stats.speed, op: add, value: 5 }] }
        - { id: intellect, effects: [{ target: stats.intellect, op: add, value: 5 }] }
        - { id: combat, effects: [{ target: stats.combat, op: add, value: 5 }] }
  # Asked from the bottom up, so that each pick meets the next one's prerequisite. The first two
  # leave out the skills that lead to no Master skill.
  - id: trained
    from: { type: skill, where: item.tier == 'trained' && item.towardMaster }
    unique: skills
    eligible: '!(item.id in skills.known) || item.id in choice.picks'
  - id: expert
    from: { type: skill, where: item.tier == 'expert' && item.towardMaster }
    unique: skills
    eligible: '!(item.id in skills.known) || item.id in choice.picks'
  - id: master
    from: { type: skill, where: item.tier == 'master' }
    unique: skills
    eligible: '!(item.id in skills.known) || item.id in choice.picks'
  - id: bonus
    from: { type: skill, where: item.tier == 'trained' }
    unique: skills
    eligible: '!(item.id in skills.known) || item.id in choice.picks'
