id: spells.contact-other-plane
type: spell
fields:
  level: 5
  school: divination
  classes: [warlock, wizard]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  ritual: true
  verbal: true
