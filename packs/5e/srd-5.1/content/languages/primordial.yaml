id: languages.primordial
type: language
fields: { exotic: true }
