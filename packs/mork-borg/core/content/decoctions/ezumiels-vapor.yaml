id: decoctions.ezumiels-vapor
type: decoction
fields: { duration: 1d4, durationUnit: hours, resistDr: 14 }
