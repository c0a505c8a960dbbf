id: equipment.donkey
type: equipment
grantOnly: true
fields: { burden: false }
