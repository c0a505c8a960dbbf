id: languages.celestial
type: language
fields: { exotic: true }
