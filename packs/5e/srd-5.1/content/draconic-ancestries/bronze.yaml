id: draconic-ancestries.bronze
type: draconicAncestry
fields: { damageType: lightning, area: line, save: dex }
