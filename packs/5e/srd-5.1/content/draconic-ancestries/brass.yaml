id: draconic-ancestries.brass
type: draconicAncestry
fields: { damageType: fire, area: line, save: dex }
