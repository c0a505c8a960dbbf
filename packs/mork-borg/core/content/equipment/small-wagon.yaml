id: equipment.small-wagon
type: equipment
grantOnly: true
fields: { burden: false }
