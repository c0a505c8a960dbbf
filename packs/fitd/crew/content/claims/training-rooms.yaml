id: claims.training-rooms
type: claim
fields: { trainsGang: true }
