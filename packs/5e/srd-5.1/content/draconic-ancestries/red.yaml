id: draconic-ancestries.red
type: draconicAncestry
fields: { damageType: fire, area: cone, save: dex }
