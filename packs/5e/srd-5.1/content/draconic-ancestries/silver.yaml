id: draconic-ancestries.silver
type: draconicAncestry
fields: { damageType: cold, area: cone, save: con }
