id: draconic-ancestries.green
type: draconicAncestry
fields: { damageType: poison, area: cone, save: con }
