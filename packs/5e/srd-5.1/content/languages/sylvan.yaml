id: languages.sylvan
type: language
fields: { exotic: true }
