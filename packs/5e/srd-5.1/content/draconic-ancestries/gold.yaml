id: draconic-ancestries.gold
type: draconicAncestry
fields: { damageType: fire, area: cone, save: dex }
