id: extras.energy-blast
type: extra
fields:
  refresh: 2
  bonus: 2
  skill: skills.shoot
  actions: [attack, advantage]
  weapon: 2
  weaponSkill: skills.shoot
