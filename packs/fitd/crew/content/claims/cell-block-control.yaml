id: claims.cell-block-control
type: claim
fields: { prison: true }
