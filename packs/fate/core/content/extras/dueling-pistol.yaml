id: extras.dueling-pistol
type: extra
fields:
  refresh: 1
  aspect: true
  bonus: 2
  skill: skills.shoot
  actions: [attack]
