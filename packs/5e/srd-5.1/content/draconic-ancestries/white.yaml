id: draconic-ancestries.white
type: draconicAncestry
fields: { damageType: cold, area: cone, save: con }
