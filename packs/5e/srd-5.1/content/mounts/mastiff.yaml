id: mounts.mastiff
type: mount
fields:
  speed: 40
  capacity: 195
  cost: 25
