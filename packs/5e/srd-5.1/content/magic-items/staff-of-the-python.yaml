id: magic-items.staff-of-the-python
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.cleric, attunement.druid, attunement.warlock]
fields: { kind: staff, rarity: very-rare, requiresAttunement: true }
