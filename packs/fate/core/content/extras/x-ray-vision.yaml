id: extras.x-ray-vision
type: extra
fields:
  refresh: 2
  bonus: 2
  skill: skills.stealth
