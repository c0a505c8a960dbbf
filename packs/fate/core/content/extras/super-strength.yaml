id: extras.super-strength
type: extra
fields:
  refresh: 2
  ranks: 3
  bonus: 2
  skill: skills.physique
  weapon: 2
  weaponSkill: skills.fight
