id: features.cleric.channel-divinity
type: feature
grantOnly: true
effects:
  - { target: channelDivinity.uses, op: atLeast, value: '1 + countList([6, 18], x <= self.level)' }
  - target: { steps: [rest.short] }
    op: changes
    when: self.channelDivinitySpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: channelDivinitySpent, value: 0 }
