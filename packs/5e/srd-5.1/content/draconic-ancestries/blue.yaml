id: draconic-ancestries.blue
type: draconicAncestry
fields: { damageType: lightning, area: line, save: dex }
