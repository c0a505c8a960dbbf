id: mounts.draft-horse
type: mount
fields:
  speed: 40
  capacity: 540
  cost: 50
