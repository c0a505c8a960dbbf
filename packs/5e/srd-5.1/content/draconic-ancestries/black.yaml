id: draconic-ancestries.black
type: draconicAncestry
fields: { damageType: acid, area: line, save: dex }
