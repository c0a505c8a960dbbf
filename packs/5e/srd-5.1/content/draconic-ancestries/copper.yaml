id: draconic-ancestries.copper
type: draconicAncestry
fields: { damageType: acid, area: line, save: dex }
