id: claims.turf
type: claim
fields: { turf: true }
