id: features.wizard.overchannel
type: feature
grantOnly: true
effects:
  - { target: spellcasting.overchannel, op: set, value: true }
  - target: { rolls: [damage.spell], parts: [spell-dice.first] }
    op: set
    value: maxOf(params.dice)
    when: >-
      situational.overchannel && params.caster == 'wizard' && params.slot >= 1 && params.slot <= 5
  - target: { rolls: [damage.spell], parts: [spell-dice.second] }
    op: set
    value: maxOf(params.dice2)
    when: >-
      situational.overchannel && params.caster == 'wizard' && params.slot >= 1 && params.slot <= 5
      && has(params.dice2)
  - target: { steps: [spell-cast] }
    op: changes
    when: >-
      situational.overchannel && flags.caster == 'wizard' && flags.slot >= 1 && flags.slot <= 5 &&
      has(action.item.damage)
    value:
      changes:
        - { type: adjustState, entry: self, key: overchannelUses, by: 1 }
        - type: offerFollowUp
          when: self.overchannelUses > 0
          followUp: backlash
          params: { dice: (self.overchannelUses + 1) * flags.slot }
  - target: { steps: [rest.long] }
    op: changes
    when: self.overchannelUses > 0
    value:
      changes:
        - { type: setState, entry: self, key: overchannelUses, value: 0 }
followUps:
  - { id: backlash, required: true, action: backlash }
actions:
  - id: backlash
    tags: [feature]
    available: self.overchannelUses > 1
    params:
      dice: { type: integer, min: 1 }
    steps:
      - id: damage
        kind: roll
        parts:
          - dice: (params.dice)d12
      # Untyped, so that no resistance or immunity applies.
      - id: hurt
        kind: changes
        changes:
          - { type: adjust, field: hp.current, by: -steps.damage.total, tags: [damage] }
