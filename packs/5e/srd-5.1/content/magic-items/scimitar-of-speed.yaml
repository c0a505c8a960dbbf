id: magic-items.scimitar-of-speed
type: template
appliesTo: { type: weapon, where: item.id == @weapons.scimitar }
tags: [magic]
fields:
  kind: weapon
  rarity: very-rare
  requiresAttunement: true
  attackBonus: 2
  damageBonus: 2
