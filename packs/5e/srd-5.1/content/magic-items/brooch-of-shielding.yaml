id: magic-items.brooch-of-shielding
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effectsWhen: self.equipped && self.attuned
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.force }
  # Magic missile is the one force spell that allows neither an attack roll nor a save.
  - target: { incoming: { fields: [hp.current], tags: [magic-missile] } }
    op: multiply
    value: 0
