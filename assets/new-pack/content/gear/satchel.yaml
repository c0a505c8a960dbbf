id: gear.satchel
type: gear
effects:
  - { target: supply, op: add, value: 2, when: self.equipped }
