id: extras.super-speed
type: extra
fields:
  refresh: 3
  bonus: 2
  skill: skills.athletics
  actions: [defend, overcome]
  first: true
