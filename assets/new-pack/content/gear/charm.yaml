# An item's ID is its path under content/.
id: gear.charm
type: gear
effects:
  - { target: { rolls: [test] }, op: add, value: 1, when: self.equipped }
