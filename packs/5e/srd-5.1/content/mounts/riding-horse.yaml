id: mounts.riding-horse
type: mount
fields:
  speed: 60
  capacity: 480
  cost: 75
