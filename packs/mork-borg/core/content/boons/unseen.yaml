id: boons.unseen
type: boon
state:
  rounds: { type: integer, default: 1, min: 0 }
reapply: { state: { rounds: highest } }
effects:
  - { target: { rolls: [attack, defense] }, scope: applied, op: add, value: 6, when: self.rounds > 0, stackKey: unseen }
  - target: { incoming: { fields: [hp.current], tags: [damage] } }
    scope: applied
    op: add
    value: 0
    when: >-
      incoming.amount < 0 && ('damage.direct' in incoming.tags
      || armor.tier + armor.shield == 0)
    then: [{ type: removeEffect, entry: self }]
  # Armor may stop it all, which is known only once its die is rolled.
  - target: { incoming: { fields: [hp.current], tags: [damage] } }
    scope: applied
    op: add
    value: 0
    when: "!('damage.direct' in incoming.tags) && armor.tier + armor.shield > 0"
    then: [{ type: setState, entry: self, key: rounds, value: 'incoming.taken < 0 ? 0 : self.rounds' }]
