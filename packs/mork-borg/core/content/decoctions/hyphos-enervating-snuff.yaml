id: decoctions.hyphos-enervating-snuff
type: decoction
fields: { state: berserk }
