id: features.warlock.fiendish-resilience
type: feature
choices:
  - id: damage-type
    from:
      values:
        [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
         radiant, slashing, thunder]
    recommend: "'fire'"
    effects:
      - target: damage.resistances
        op: grant
        value: { formula: "'damage.' + pick.value" }
        when: "!(pick.value in ['bludgeoning', 'piercing', 'slashing'])"
      # The types that weapons deal stay out of the set, which has no room for the exception.
      - target: { incoming: { fields: [hp.current], tags: [damage] } }
        op: multiply
        value: 0.5
        when: >-
          'damage.' + pick.value in incoming.tags && !('damage.' + pick.value in damage.resistances)
          && !('silvered' in incoming.tags) && !('magical' in incoming.tags && !('spell' in incoming.tags))
