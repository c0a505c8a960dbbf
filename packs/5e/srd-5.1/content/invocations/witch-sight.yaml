id: invocations.witch-sight
type: invocation
prerequisites:
  - { id: level, when: self.level >= 15 }
