id: languages.draconic
type: language
fields: { exotic: true }
