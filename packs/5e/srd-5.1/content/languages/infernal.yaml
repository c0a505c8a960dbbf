id: languages.infernal
type: language
fields: { exotic: true }
