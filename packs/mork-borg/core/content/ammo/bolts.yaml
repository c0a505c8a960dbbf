id: ammo.bolts
type: ammo
fields: { kind: bolts }
